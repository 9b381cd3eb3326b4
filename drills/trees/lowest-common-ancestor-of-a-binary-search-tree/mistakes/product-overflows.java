// says = """You go wrong only where values are far apart. Does a product of two differences fit \
//   in 32 bits?"""
// block = "lowest-common-ancestor-of-a-binary-search-tree"
// args = '[0,-50000,50000], -50000, 50000'

class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        TreeNode node = root;
        while (node != null && (p.val - node.val) * (q.val - node.val) > 0) {
            node = p.val < node.val ? node.left : node.right;
        }
        return node;
    }
}
