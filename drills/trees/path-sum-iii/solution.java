class Solution {
    public int pathSum(TreeNode root, int targetSum) {
        Map<Long, Integer> above = new HashMap<>(); // The sums from the root, on the current path.
        above.put(0L, 1);
        return count(root, 0, targetSum, above);
    }

    private int count(TreeNode node, long sum, int target, Map<Long, Integer> above) {
        if (node == null) return 0;
        sum += node.val;
        int paths = above.getOrDefault(sum - target, 0);
        above.merge(sum, 1, Integer::sum);
        paths += count(node.left, sum, target, above) + count(node.right, sum, target, above);
        above.merge(sum, -1, Integer::sum);
        return paths;
    }
}
