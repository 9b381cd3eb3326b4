// O(n²): joins strings at each node, and takes tokens off the front of an ArrayList.
class Codec {
    public String serialize(TreeNode root) {
        if (root == null) {
            return "#";
        }
        return root.val + "," + serialize(root.left) + "," + serialize(root.right);
    }

    public TreeNode deserialize(String data) {
        return read(new ArrayList<>(Arrays.asList(data.split(","))));
    }

    private TreeNode read(List<String> tokens) {
        String token = tokens.remove(0);
        if (token.equals("#")) {
            return null;
        }
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
