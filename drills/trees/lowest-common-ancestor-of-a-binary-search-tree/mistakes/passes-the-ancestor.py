# says = "You walk on when you are standing on `p` or `q`. Can anything below that node hold both?"
# block = "top-down-dfs"
# args = '[2,1], 2, 1'

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        node = root
        while not low < node.val < high:
            node = node.left if high < node.val else node.right
        return node
