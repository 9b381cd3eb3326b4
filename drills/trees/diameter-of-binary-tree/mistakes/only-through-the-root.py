# says = "You measure only paths through the root. The longest may lie inside one subtree."
# block = "bottom-up-dfs"
# args = '[1,2,null,3,4,5,null,null,6]'

class Solution:
    def diameterOfBinaryTree(self, root: TreeNode) -> int:
        best = 0

        def height(node):
            nonlocal best
            if not node:
                return 0
            left, right = height(node.left), height(node.right)
            best = left + right
            return 1 + max(left, right)

        height(root)
        return best
