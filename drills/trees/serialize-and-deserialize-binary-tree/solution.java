class Codec {
    public String serialize(TreeNode root) {
        StringJoiner items = new StringJoiner(" ");
        Queue<TreeNode> queue = new LinkedList<>(); // An ArrayDeque refuses null.
        queue.add(root);
        while (!queue.isEmpty()) {
            TreeNode node = queue.remove();
            items.add(node == null ? "#" : String.valueOf(node.val));
            if (node == null) continue;
            queue.add(node.left);
            queue.add(node.right);
        }
        return items.toString();
    }

    public TreeNode deserialize(String data) {
        Iterator<String> items = List.of(data.split(" ")).iterator();
        TreeNode root = parse(items.next());
        Queue<TreeNode> queue = new LinkedList<>();
        queue.add(root);
        while (!queue.isEmpty()) {
            TreeNode node = queue.remove();
            if (node == null) continue;
            node.left = parse(items.next());
            node.right = parse(items.next());
            queue.add(node.left);
            queue.add(node.right);
        }
        return root;
    }

    private TreeNode parse(String item) {
        return item.equals("#") ? null : new TreeNode(Integer.parseInt(item));
    }
}
