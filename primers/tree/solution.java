class Solution {
    public int sumLeaves(TreeNode root) {
        // An empty tree, or a missing child.
        if (root == null) return 0;
        // A leaf has no children.
        if (root.left == null && root.right == null) return root.val;
        // Each child is the root of a subtree.
        return sumLeaves(root.left) + sumLeaves(root.right);
    }
}
