# says = "You are one too high. The length of a path is its edges, not its nodes."
# block = "diameter-of-binary-tree"
# args = '[1,2]'

class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        best = 0

        def height(node):
            nonlocal best
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            best = max(best, left + right + 1)
            return 1 + max(left, right)

        height(root)
        return best
