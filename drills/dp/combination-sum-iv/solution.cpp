class Solution {
public:
    int combinationSum4(vector<int>& nums, int target) {
        vector<int> ways(target + 1);
        ways[0] = 1;
        for (int total = 1; total <= target; total++) {
            for (int num : nums) {
                if (num <= total) ways[total] += ways[total - num];
            }
        }
        return ways[target];
    }
};
