# says = """On a deep tree you work out the same heights again and again. Could one walk give \
#   both the heights and the answer?"""
# block = "bottom-up-dfs"

class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        def height(node):
            return 1 + max(height(node.left), height(node.right)) if node else 0

        def diameter(node):
            if not node:
                return 0
            here = height(node.left) + height(node.right)
            return max(here, diameter(node.left), diameter(node.right))

        return diameter(root)
