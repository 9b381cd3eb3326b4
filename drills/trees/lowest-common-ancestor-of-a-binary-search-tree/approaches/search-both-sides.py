class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def search(node):
            if not node or node is p or node is q:
                return node
            left, right = search(node.left), search(node.right)
            if left and right:
                return node
            return left or right

        return search(root)
