# says = """Your copy leads back into the original graph. Every neighbour of a copy must be a copy \
#   too."""
# block = "adjacency-dfs"
# args = '[[2], [1]]'

from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copy = copies[original] = Node(original.val)
                copy.neighbors = list(original.neighbors)
            return copies[original]

        return copy_of(node) if node else None
