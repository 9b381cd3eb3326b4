# says = "A node that you meant to remove is still in the tree. Its parent still points to it."
# block = "delete-node-in-a-bst"
# args = '[2,1], 1'

from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key < root.val:
            self.deleteNode(root.left, key)
        elif key > root.val:
            self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            successor = root.right
            while successor.left:
                successor = successor.left
            root.val = successor.val
            root.right = self.deleteNode(root.right, successor.val)
        return root
