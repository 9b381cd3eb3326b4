class Solution {
public:
    double findMaxAverage(vector<int>& nums, int k) {
        int total = accumulate(nums.begin(), nums.begin() + k, 0);
        int best = total;
        for (int i = k; i < (int)nums.size(); i++) {
            total += nums[i] - nums[i - k];
            best = max(best, total);
        }
        return (double)best / k;
    }
};
