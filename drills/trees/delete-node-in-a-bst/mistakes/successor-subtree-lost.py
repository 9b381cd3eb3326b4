# says = "Values go missing. The node whose value you move up may have a child of its own."
# block = "bst-descent"
# args = '[2,1,3,null,null,null,4], 2'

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
            parent, successor = root, root.right
            while successor.left:
                parent, successor = successor, successor.left
            root.val = successor.val
            if parent is root:
                parent.right = None
            else:
                parent.left = None
        return root
