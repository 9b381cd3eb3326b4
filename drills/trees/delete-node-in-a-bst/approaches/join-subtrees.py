from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.right:
            return root.left
        else:
            smallest = root.right
            while smallest.left:
                smallest = smallest.left
            smallest.left = root.left
            return root.right
        return root
