class Solution {
    public int kthSmallest(TreeNode root, int k) {
        List<Integer> values = new ArrayList<>();
        collect(root, k, values);
        return values.get(k - 1);
    }

    private void collect(TreeNode node, int k, List<Integer> values) {
        if (node == null || values.size() == k) {
            return;
        }
        collect(node.left, k, values);
        if (values.size() < k) {
            values.add(node.val);
            collect(node.right, k, values);
        }
    }
}
