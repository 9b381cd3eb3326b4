# says = """On one long zigzag your time grows with the square of its length. You follow the \
#   same edges again from each node above them."""
# block = "top-down-dfs"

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

        if not root:
            return 0
        below = max(self.longestZigZag(root.left), self.longestZigZag(root.right))
        return max(follow(root, True), follow(root, False), below)
