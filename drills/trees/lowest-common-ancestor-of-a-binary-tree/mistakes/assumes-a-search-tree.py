# says = """You choose a side by comparing values. This is not a search tree, so a value can be \
#   anywhere."""
# block = "lowest-common-ancestor-of-a-binary-tree"
# args = '[1,2,3], 2, 3'

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if root and p.val < root.val and q.val < root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root and p.val > root.val and q.val > root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
