// O(n²): searches the inorder range for each root.
class Solution {
    public TreeNode buildTree(int[] preorder, int[] inorder) {
        return build(preorder, inorder, 0, 0, inorder.length - 1);
    }

    private TreeNode build(int[] preorder, int[] inorder, int first, int low, int high) {
        if (low > high) {
            return null;
        }
        TreeNode root = new TreeNode(preorder[first]);
        int mid = low;
        while (inorder[mid] != root.val) {
            mid++;
        }
        root.left = build(preorder, inorder, first + 1, low, mid - 1);
        root.right = build(preorder, inorder, first + 1 + mid - low, mid + 1, high);
        return root;
    }
}
