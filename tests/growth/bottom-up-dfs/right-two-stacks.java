class Solution {
    public TreeNode sumSubtrees(TreeNode root) {
        Stack<TreeNode> pending = new Stack<>();
        Stack<TreeNode> order = new Stack<>();
        pending.push(root);
        while (!pending.isEmpty()) {
            TreeNode node = pending.pop();
            if (node != null) {
                order.push(node);
                pending.push(node.left);
                pending.push(node.right);
            }
        }
        while (!order.isEmpty()) {
            TreeNode node = order.pop();
            node.val += valueOf(node.left) + valueOf(node.right);
        }
        return root;
    }

    private int valueOf(TreeNode node) {
        return Optional.ofNullable(node).map(child -> child.val).orElse(0);
    }
}
