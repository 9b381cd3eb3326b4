class Solution {
    public int maxWindowSum(int[] nums, int k) {
        int sum = Arrays.stream(nums, 0, k).sum();
        int best = sum;
        for (int i = k; i < nums.length; i++) {
            sum += nums[i] - nums[i - k];
            best = Math.max(best, sum);
        }
        return best;
    }
}
