class Solution:
    def mirrorBST(self, root: Optional[TreeNode]) -> None:
        if root:
            root.left, root.right = root.right, root.left
