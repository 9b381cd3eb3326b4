# says = "You accept trees that differ on one side. Does the result of each recursive call count?"
# block = "bottom-up-dfs"
# args = '[1,2,3], [1,2,4]'

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p or not q:
            return p is q
        return p.val == q.val and (
            self.isSameTree(p.left, q.left) or self.isSameTree(p.right, q.right)
        )
