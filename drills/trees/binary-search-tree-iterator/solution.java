class BSTIterator {
    private final Deque<TreeNode> stack = new ArrayDeque<>();

    public BSTIterator(TreeNode root) {
        pushLeftEdge(root);
    }

    public int next() {
        TreeNode node = stack.pop();
        pushLeftEdge(node.right);
        return node.val;
    }

    public boolean hasNext() {
        return !stack.isEmpty();
    }

    private void pushLeftEdge(TreeNode node) {
        for (; node != null; node = node.left) stack.push(node);
    }
}
