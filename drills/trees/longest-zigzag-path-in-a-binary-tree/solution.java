class Solution {
    public int longestZigZag(TreeNode root) {
        return longest(root, 0, 0);
    }

    // `left` and `right` are the zigzags that reach `node` by a step to that side.
    private int longest(TreeNode node, int left, int right) {
        if (node == null) return 0;
        int below = Math.max(longest(node.left, right + 1, 0), longest(node.right, 0, left + 1));
        return Math.max(Math.max(left, right), below);
    }
}
