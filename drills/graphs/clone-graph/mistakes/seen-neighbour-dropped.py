# says = """Your copy lacks some links. A neighbour that has been copied already still has to be \
#   linked."""
# block = "adjacency-dfs"
# args = '[[2], [1]]'

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copy = copies[original] = Node(original.val)
                for neighbor in original.neighbors:
                    if neighbor not in copies:
                        copy.neighbors.append(copy_of(neighbor))
            return copies[original]

        return copy_of(node) if node else None
