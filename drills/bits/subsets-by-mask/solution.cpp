class Solution {
public:
    vector<int> subsetSums(vector<int>& nums) {
        int n = nums.size();
        vector<int> sums(1 << n);
        for (int mask = 0; mask < (1 << n); mask++) {
            for (int i = 0; i < n; i++) {
                if (mask & (1 << i)) sums[mask] += nums[i];
            }
        }
        return sums;
    }
};
