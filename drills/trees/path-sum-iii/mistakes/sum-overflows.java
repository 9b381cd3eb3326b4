// says = "You go wrong only where the values are huge. Does the sum of a path fit in 32 bits?"
// block = "path-sum-iii"
// args = '[1000000000,1000000000,null,294967296,null,1000000000,null,1000000000], 0'

class Solution {
    public int pathSum(TreeNode root, int targetSum) {
        Map<Integer, Integer> above = new HashMap<>(); // The sums from the root, on the current path.
        above.put(0, 1);
        return count(root, 0, targetSum, above);
    }

    private int count(TreeNode node, int sum, int target, Map<Integer, Integer> above) {
        if (node == null) return 0;
        sum += node.val;
        int paths = above.getOrDefault(sum - target, 0);
        above.merge(sum, 1, Integer::sum);
        paths += count(node.left, sum, target, above) + count(node.right, sum, target, above);
        above.merge(sum, -1, Integer::sum);
        return paths;
    }
}
