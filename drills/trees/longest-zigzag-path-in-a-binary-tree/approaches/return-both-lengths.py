from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        best = 0

        def lengths(node):
            """The zigzags from `node` that start with a left step and with a right step."""
            nonlocal best
            left = lengths(node.left)[1] + 1 if node.left else 0
            right = lengths(node.right)[0] + 1 if node.right else 0
            best = max(best, left, right)
            return left, right

        lengths(root)
        return best
