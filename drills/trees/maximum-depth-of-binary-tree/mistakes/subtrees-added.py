# says = "You count nodes from both sides, but a path downwards enters only one of them."
# block = "bottom-up-dfs"
# args = '[1,2,3]'

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        return 1 + self.maxDepth(root.left) + self.maxDepth(root.right)
