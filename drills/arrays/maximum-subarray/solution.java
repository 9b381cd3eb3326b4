class Solution {
    public int maxSubArray(int[] nums) {
        int ending = 0, best = nums[0];
        for (int num : nums) {
            ending = Math.max(num, ending + num);
            best = Math.max(best, ending);
        }
        return best;
    }
}
