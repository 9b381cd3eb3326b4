class Solution {
    private final Node[] last = new Node[100];

    public Node connect(Node root) {
        Arrays.fill(last, new Node());
        visit(root, 0);
        return root;
    }

    private void visit(Node node, int depth) {
        if (node == null) return;
        last[depth].next = node;
        last[depth] = node;
        visit(node.left, depth + 1);
        visit(node.right, depth + 1);
    }
}
