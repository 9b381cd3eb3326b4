# says = "Your answer is one too high. The length is the number of edges."
# block = "longest-zigzag-path-in-a-binary-tree"
# args = '[1]'

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node, left, right):
            """`left` and `right` are the zigzags that reach `node` by a step to that side."""
            if not node:
                return 0
            below = max(longest(node.left, right + 1, 0), longest(node.right, 0, left + 1))
            return max(left, right, below)

        return longest(root, 0, 0) + 1
