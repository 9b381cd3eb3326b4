class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<bool> reachable(half + 1);
        reachable[0] = true;
        for (int num : nums) {
            for (int sum = half; sum >= num; sum--) {
                if (reachable[sum - num]) reachable[sum] = true;
            }
        }
        return reachable[half];
    }
};
