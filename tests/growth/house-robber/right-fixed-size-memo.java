class Solution {
    public int rob(int[] nums) {
        return best(nums, 0, new Integer[101]);
    }

    private int best(int[] nums, int i, Integer[] memo) {
        if (i >= nums.length) {
            return 0;
        }
        if (memo[i] == null) {
            memo[i] = Math.max(best(nums, i + 1, memo), nums[i] + best(nums, i + 2, memo));
        }
        return memo[i];
    }
}
