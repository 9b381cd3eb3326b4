class Solution {
    private final Map<Integer, Integer> places = new HashMap<>();
    private int nextRoot;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) places.put(inorder[i], i);
        nextRoot = 0;
        return build(preorder, 0, inorder.length);
    }

    // The subtree that holds inorder[low, high).
    private TreeNode build(int[] preorder, int low, int high) {
        if (low >= high) return null;
        TreeNode node = new TreeNode(preorder[nextRoot++]);
        int middle = places.get(node.val);
        node.left = build(preorder, low, middle);
        node.right = build(preorder, middle + 1, high);
        return node;
    }
}
