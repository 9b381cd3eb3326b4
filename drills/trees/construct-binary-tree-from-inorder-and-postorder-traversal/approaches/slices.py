from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not inorder:
            return None
        root = TreeNode(postorder[-1])
        left_size = inorder.index(root.val)
        root.left = self.buildTree(inorder[:left_size], postorder[:left_size])
        root.right = self.buildTree(inorder[left_size + 1 :], postorder[left_size:-1])
        return root
