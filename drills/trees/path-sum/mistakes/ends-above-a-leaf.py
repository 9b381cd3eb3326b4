# says = """You accept a path that stops where there is no leaf. A path must end at a node with \
#   no children."""
# block = "top-down-dfs"
# args = '[1,2], 1'

from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if not root:
            return targetSum == 0
        remaining = targetSum - root.val
        return self.hasPathSum(root.left, remaining) or self.hasPathSum(root.right, remaining)
