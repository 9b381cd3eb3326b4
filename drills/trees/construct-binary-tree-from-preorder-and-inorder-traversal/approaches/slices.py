from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        root = TreeNode(preorder[0])
        left_size = inorder.index(root.val)
        root.left = self.buildTree(preorder[1 : left_size + 1], inorder[:left_size])
        root.right = self.buildTree(preorder[left_size + 1 :], inorder[left_size + 1 :])
        return root
