class Solution {
    public List<Integer> leafPathSums(TreeNode root) {
        List<Integer> sums = new ArrayList<>();
        walk(root, 0, sums);
        return sums;
    }

    private void walk(TreeNode node, int above, List<Integer> sums) {
        if (node == null) return;
        int sum = above + node.val;
        if (node.left == null && node.right == null) sums.add(sum);
        walk(node.left, sum, sums);
        walk(node.right, sum, sums);
    }
}
