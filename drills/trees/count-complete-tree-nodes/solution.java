class Solution {
    public int countNodes(TreeNode root) {
        int count = 0;
        TreeNode node = root;
        while (node != null) {
            int left = height(node.left), right = height(node.right);
            // One subtree is full, and with `node` it makes a power of two.
            if (left == right) {
                count += 1 << left;
                node = node.right;
            } else {
                count += 1 << right;
                node = node.left;
            }
        }
        return count;
    }

    private int height(TreeNode node) {
        int levels = 0;
        for (; node != null; node = node.left) levels++;
        return levels;
    }
}
