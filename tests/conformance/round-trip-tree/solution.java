class Codec {
    public String serialize(TreeNode root) {
        return root == null ? "#" : root.val + " " + serialize(root.left) + " " + serialize(root.right);
    }

    public TreeNode deserialize(String data) {
        return build(List.of(data.split(" ")).iterator());
    }

    private TreeNode build(Iterator<String> words) {
        String word = words.next();
        return word.equals("#") ? null : new TreeNode(Integer.parseInt(word), build(words), build(words));
    }
}
