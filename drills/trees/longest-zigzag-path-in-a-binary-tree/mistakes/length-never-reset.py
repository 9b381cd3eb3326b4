# says = "You keep a zigzag's length after two steps to the same side."
# block = "top-down-dfs"
# args = '[1,2,null,null,3,null,4,5]'

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node, left, right):
            """`left` and `right` are the zigzags that reach `node` by a step to that side."""
            if not node:
                return 0
            below = max(longest(node.left, right + 1, right), longest(node.right, left, left + 1))
            return max(left, right, below)

        return longest(root, 0, 0)
