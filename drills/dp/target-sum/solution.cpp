class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int whole = 0;
        for (int num : nums) whole += num;
        if (abs(target) > whole || (whole + target) % 2 != 0) return 0;
        int goal = (whole + target) / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (int num : nums) {
            for (int total = goal; total >= num; total--) ways[total] += ways[total - num];
        }
        return ways[goal];
    }
};
