# says = """You count a path that forks. How many of a node's sides can a path use if it goes on \
#   to the parent?"""
# block = "bottom-up-dfs"
# args = '[1,2,null,3,4]'

class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        best = 0

        def height(node):
            nonlocal best
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            best = max(best, left + right)
            return 1 + left + right

        height(root)
        return best
