# says = """You test whether the two halves are the same. In a mirror, where does a left child \
#   end up?"""
# block = "symmetric-tree"
# args = '[1,2,2,3,4,4,3]'

class Solution:
    def isSymmetric(self, root: TreeNode) -> bool:
        def mirrors(a, b):
            if not a or not b:
                return a is b
            return a.val == b.val and mirrors(a.left, b.left) and mirrors(a.right, b.right)

        return mirrors(root.left, root.right)
