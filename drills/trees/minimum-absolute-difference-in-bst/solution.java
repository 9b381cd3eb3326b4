class Solution {
    private int best;
    private TreeNode previous;

    public int getMinimumDifference(TreeNode root) {
        best = Integer.MAX_VALUE;
        previous = null;
        visit(root);
        return best;
    }

    private void visit(TreeNode node) {
        if (node == null) return;
        visit(node.left);
        if (previous != null) best = Math.min(best, node.val - previous.val);
        previous = node;
        visit(node.right);
    }
}
