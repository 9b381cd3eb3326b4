# says = "You run off the tree when `val` is not in it."
# block = "bst-descent"
# args = '[2], 1'

from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        node = root
        while node.val != val:
            node = node.left if val < node.val else node.right
        return node
