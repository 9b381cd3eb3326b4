# says = "You accept a tree whose shape is symmetric and whose values are not."
# block = "symmetric-tree"
# args = '[1,2,3]'

class Solution:
    def isSymmetric(self, root: TreeNode) -> bool:
        def mirrors(a, b):
            if not a or not b:
                return a is b
            return mirrors(a.left, b.right) and mirrors(a.right, b.left)

        return mirrors(root.left, root.right)
