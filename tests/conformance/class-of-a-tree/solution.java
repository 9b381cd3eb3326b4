class BSTIterator {
    private TreeNode node;

    public BSTIterator(TreeNode root) {
        node = root;
    }

    public int next() {
        int value = node.val;
        node = node.right;
        return value;
    }

    public boolean hasNext() {
        return node != null;
    }
}
