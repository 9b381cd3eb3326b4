class Solution:
    def isSameTree(self, p, q) -> bool:
        def preorder(node):
            if not node:
                return []
            return [node.val] + preorder(node.left) + preorder(node.right)

        return preorder(p) == preorder(q)
