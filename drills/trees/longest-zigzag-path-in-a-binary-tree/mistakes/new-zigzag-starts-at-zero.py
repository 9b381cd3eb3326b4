# says = """After two steps to one side you start again from nothing. The second step is \
#   already part of a new zigzag."""
# block = "top-down-dfs"
# args = '[1,2,null,3,null,null,4]'

from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node, left, right):
            """`left` and `right` are the zigzags that reach `node` by a step to that side."""
            if not node:
                return 0
            below = max(longest(node.left, right + 1, -1), longest(node.right, -1, left + 1))
            return max(left, right, below)

        return longest(root, 0, 0)
