class Solution {
    public TreeNode sumSubtrees(TreeNode root) {
        total(root);
        return root;
    }

    private int total(TreeNode node) {
        if (node == null) return 0;
        node.val += total(node.left) + total(node.right);
        return node.val;
    }
}
