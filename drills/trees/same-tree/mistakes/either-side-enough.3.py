from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p or not q:
            return p is q
        self.isSameTree(p.left, q.left)
        self.isSameTree(p.right, q.right)
        return p.val == q.val
