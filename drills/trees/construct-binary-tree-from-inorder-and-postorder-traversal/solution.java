class Solution {
    private final Map<Integer, Integer> places = new HashMap<>();
    private int nextRoot;

    public TreeNode buildTree(int[] inorder, int[] postorder) {
        for (int i = 0; i < inorder.length; i++) places.put(inorder[i], i);
        nextRoot = postorder.length - 1;
        return build(postorder, 0, inorder.length);
    }

    // The subtree that holds inorder[low, high).
    private TreeNode build(int[] postorder, int low, int high) {
        if (low >= high) return null;
        TreeNode node = new TreeNode(postorder[nextRoot--]);
        int middle = places.get(node.val);
        node.right = build(postorder, middle + 1, high);
        node.left = build(postorder, low, middle);
        return node;
    }
}
