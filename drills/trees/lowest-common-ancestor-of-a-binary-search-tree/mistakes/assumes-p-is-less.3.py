class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = p.val, q.val
        node = root
        while node and not low <= node.val <= high:
            node = node.left if low < node.val else node.right
        return node
