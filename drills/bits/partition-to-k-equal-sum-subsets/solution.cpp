class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int n = nums.size(), total = accumulate(nums.begin(), nums.end(), 0);
        if (total % k != 0) return false;
        int target = total / k;

        // How full the open group is, or -1 for a set of items that cannot be placed.
        vector<int> level(1 << n, -1);
        level[0] = 0;
        for (int mask = 0; mask < (1 << n); mask++) {
            if (level[mask] < 0) continue;
            for (int i = 0; i < n; i++) {
                if (!(mask & (1 << i)) && level[mask] + nums[i] <= target) {
                    level[mask | (1 << i)] = (level[mask] + nums[i]) % target;
                }
            }
        }
        return level.back() == 0;
    }
};
