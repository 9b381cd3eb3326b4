class Solution:
    def isValidBST(self, root) -> bool:
        def valid(node, low, high):
            if not node:
                return True
            if (low and node.val <= low) or (high and node.val >= high):
                return False
            return valid(node.left, low, node.val) and valid(node.right, node.val, high)

        return valid(root, None, None)
