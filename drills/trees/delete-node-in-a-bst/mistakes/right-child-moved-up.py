# says = """You move the right child's value up. Is it always less than all the values that \
#   stay on its right?"""
# block = "bst-descent"
# args = '[2,1,4,null,null,3], 2'

from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            successor = root.right
            root.val = successor.val
            root.right = self.deleteNode(root.right, successor.val)
        return root
