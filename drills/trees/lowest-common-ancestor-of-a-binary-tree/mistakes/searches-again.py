# says = """On a deep tree you search the same nodes again at every level. Could one search \
#   report all that a parent needs?"""
# block = "bottom-up-dfs"

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node, wanted):
            if not node:
                return False
            return node is wanted or holds(node.left, wanted) or holds(node.right, wanted)

        for child in (root.left, root.right):
            if holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
