# says = "You go wrong when `p` has the greater value. The two may come in either order."
# block = "lowest-common-ancestor-of-a-binary-search-tree"
# args = '[2,1,3], 3, 1'

class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = p.val, q.val
        node = root
        while not low <= node.val <= high:
            node = node.left if high < node.val else node.right
        return node
