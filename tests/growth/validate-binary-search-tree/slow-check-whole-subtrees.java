// O(n²): walks both subtrees of every node.
class Solution {
    public boolean isValidBST(TreeNode root) {
        if (root == null) {
            return true;
        }
        return allLess(root.left, root.val)
                && allGreater(root.right, root.val)
                && isValidBST(root.left)
                && isValidBST(root.right);
    }

    private boolean allLess(TreeNode node, int bound) {
        if (node == null) {
            return true;
        }
        return node.val < bound && allLess(node.left, bound) && allLess(node.right, bound);
    }

    private boolean allGreater(TreeNode node, int bound) {
        if (node == null) {
            return true;
        }
        return node.val > bound && allGreater(node.left, bound) && allGreater(node.right, bound);
    }
}
