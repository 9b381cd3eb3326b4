class Solution {
public:
    int maxSubarraySumCircular(vector<int>& nums) {
        int best = nums[0], worst = nums[0], total = 0;
        int high = 0, low = 0;  // The greatest and least sums that end at the current value.
        for (int num : nums) {
            high = max(high, 0) + num;
            low = min(low, 0) + num;
            best = max(best, high);
            worst = min(worst, low);
            total += num;
        }
        return best < 0 ? best : max(best, total - worst);
    }
};
