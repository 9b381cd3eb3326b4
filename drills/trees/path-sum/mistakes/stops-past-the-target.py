# says = "You give up on a path once its sum is past the target. Values can be negative."
# block = "path-sum"
# args = '[2,5,null,-5], 2'

from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if not root or root.val > targetSum:
            return False
        remaining = targetSum - root.val
        if not root.left and not root.right:
            return remaining == 0
        return self.hasPathSum(root.left, remaining) or self.hasPathSum(root.right, remaining)
