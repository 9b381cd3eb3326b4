class Solution {
    public TreeNode parentOf(TreeNode root, TreeNode child) {
        if (root == null || root.left == child || root.right == child) {
            return root;
        }
        TreeNode found = parentOf(root.left, child);
        return found != null ? found : parentOf(root.right, child);
    }
}
