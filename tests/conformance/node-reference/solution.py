class Solution:
    def parentOf(self, root, child):
        if root is None or root.left is child or root.right is child:
            return root
        return self.parentOf(root.left, child) or self.parentOf(root.right, child)
