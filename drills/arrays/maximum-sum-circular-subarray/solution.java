class Solution {
    public int maxSubarraySumCircular(int[] nums) {
        int best = nums[0], worst = nums[0], total = 0;
        int high = 0, low = 0;  // The greatest and least sums that end at the current value.
        for (int num : nums) {
            high = Math.max(high, 0) + num;
            low = Math.min(low, 0) + num;
            best = Math.max(best, high);
            worst = Math.min(worst, low);
            total += num;
        }
        return best < 0 ? best : Math.max(best, total - worst);
    }
}
