# says = """You find only a value at the root. Check which side you go to, and what happens to \
#   the result of a deeper call."""
# block = "bst-descent"
# args = '[2,1,3], 3'

from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if not root or root.val == val:
            return root
        self.searchBST(root.left if val < root.val else root.right, val)
