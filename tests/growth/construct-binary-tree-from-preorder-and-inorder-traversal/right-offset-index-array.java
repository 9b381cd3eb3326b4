class Solution {
    private static final int OFFSET = 3000;

    private final int[] position = new int[2 * OFFSET + 1];
    private int next;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) {
            position[inorder[i] + OFFSET] = i;
        }
        next = 0;
        return build(preorder, 0, inorder.length - 1);
    }

    private TreeNode build(int[] preorder, int lo, int hi) {
        if (lo > hi) {
            return null;
        }
        TreeNode node = new TreeNode(preorder[next++]);
        int mid = position[node.val + OFFSET];
        node.left = build(preorder, lo, mid - 1);
        node.right = build(preorder, mid + 1, hi);
        return node;
    }
}
