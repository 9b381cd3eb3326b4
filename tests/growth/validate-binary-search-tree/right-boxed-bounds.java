class Solution {
    public boolean isValidBST(TreeNode root) {
        return within(root, null, null);
    }

    private boolean within(TreeNode node, Integer low, Integer high) {
        if (node == null) {
            return true;
        }
        if ((low != null && node.val <= low) || (high != null && node.val >= high)) {
            return false;
        }
        return within(node.left, low, node.val) && within(node.right, node.val, high);
    }
}
