class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        TreeNode node = root;
        while (node != null && (p.val - node.val) * (q.val - node.val) > 0) {
            node = p.val < node.val ? node.left : node.right;
        }
        return node;
    }
}
