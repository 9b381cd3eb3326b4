# says = """You return a common ancestor that is not the lowest. When only one side has found \
#   something, what should go up?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3,4], 3, 4'

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if not root or root is p or root is q:
            return root
        left = self.lowestCommonAncestor(root.left, p, q)
        right = self.lowestCommonAncestor(root.right, p, q)
        if left and right:
            return root
        return root if left or right else None
