class Solution {
public:
    int rob(vector<int>& nums) {
        int best[102] = {};
        for (size_t i = 0; i < nums.size(); i++) best[i + 2] = max(best[i + 1], best[i] + nums[i]);
        return best[nums.size() + 1];
    }
};
