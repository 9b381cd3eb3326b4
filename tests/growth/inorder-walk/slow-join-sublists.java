// O(n²): copies the lists of both subtrees at each node.
class Solution {
    public List<Integer> inorderValues(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        if (root != null) {
            values.addAll(inorderValues(root.left));
            values.add(root.val);
            values.addAll(inorderValues(root.right));
        }
        return values;
    }
}
