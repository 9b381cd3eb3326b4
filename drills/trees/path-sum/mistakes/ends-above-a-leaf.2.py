from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if not root:
            return False
        remaining = targetSum - root.val
        if remaining == 0:
            return True
        return self.hasPathSum(root.left, remaining) or self.hasPathSum(root.right, remaining)
