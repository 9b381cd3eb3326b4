class Codec {
    public String serialize(TreeNode root) {
        StringJoiner out = new StringJoiner(",");
        write(root, out);
        return out.toString();
    }

    public TreeNode deserialize(String data) {
        return read(new LinkedList<>(Arrays.asList(data.split(","))));
    }

    private void write(TreeNode node, StringJoiner out) {
        if (node == null) {
            out.add("null");
            return;
        }
        out.add(String.valueOf(node.val));
        write(node.left, out);
        write(node.right, out);
    }

    private TreeNode read(Queue<String> tokens) {
        String token = tokens.remove();
        if (token.equals("null")) {
            return null;
        }
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
