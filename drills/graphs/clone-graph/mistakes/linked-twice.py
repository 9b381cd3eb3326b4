# says = "Your copy has each link twice. The search meets every edge from both of its ends."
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
                    other = copy_of(neighbor)
                    copy.neighbors.append(other)
                    other.neighbors.append(copy)
            return copies[original]

        return copy_of(node) if node else None
