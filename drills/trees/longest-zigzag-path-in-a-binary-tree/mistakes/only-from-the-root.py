# says = "You try only the zigzags that start at the root. One may start at any node."
# block = "top-down-dfs"
# args = '[1,2,null,3,null,null,4]'

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def follow(node, go_left):
            edges = -1
            while node:
                node = node.left if go_left else node.right
                go_left = not go_left
                edges += 1
            return edges

        return max(follow(root, True), follow(root, False))
