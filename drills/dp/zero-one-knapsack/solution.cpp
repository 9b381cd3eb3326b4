class Solution {
public:
    bool hasSubsetSum(vector<int>& nums, int target) {
        vector<bool> reachable(target + 1);
        reachable[0] = true;
        for (int num : nums) {
            for (int sum = target; sum >= num; sum--) {
                if (reachable[sum - num]) reachable[sum] = true;
            }
        }
        return reachable[target];
    }
};
