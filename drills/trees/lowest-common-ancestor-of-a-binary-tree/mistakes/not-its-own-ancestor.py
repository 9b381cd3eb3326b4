# says = """You go wrong when one of the two nodes is above the other. A node counts as its own \
#   ancestor."""
# block = "lowest-common-ancestor-of-a-binary-tree"
# args = '[1,2], 1, 2'

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if not root:
            return None
        left = self.lowestCommonAncestor(root.left, p, q)
        right = self.lowestCommonAncestor(root.right, p, q)
        if left and right:
            return root
        return left or right or (root if root in (p, q) else None)
