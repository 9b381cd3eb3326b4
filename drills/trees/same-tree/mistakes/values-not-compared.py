# says = "You compare the shapes alone. The values in matching places must be equal too."
# block = "same-tree"
# args = '[1], [2]'

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        if not p or not q:
            return p is q
        return self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)
