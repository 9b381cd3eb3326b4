# says = """You compare each node only with its children. The closest values may be several \
#   levels apart."""
# block = "inorder-walk"
# args = '[10,1,null,null,9]'

from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        best = inf
        for child in (root.left, root.right):
            if child:
                best = min(best, abs(root.val - child.val), self.getMinimumDifference(child))
        return best
