class Solution {
    public int sumNumbers(TreeNode root) {
        return total(root, 0);
    }

    private int total(TreeNode node, int number) {
        if (node == null) return 0;
        number = number * 10 + node.val;
        if (node.left == null && node.right == null) return number;
        return total(node.left, number) + total(node.right, number);
    }
}
