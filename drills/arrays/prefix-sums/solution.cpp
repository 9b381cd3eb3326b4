class Solution {
public:
    vector<int> rangeSums(vector<int>& nums, vector<vector<int>>& ranges) {
        vector<int> before(nums.size() + 1), sums;
        partial_sum(nums.begin(), nums.end(), before.begin() + 1);
        for (const auto& range : ranges) sums.push_back(before[range[1] + 1] - before[range[0]]);
        return sums;
    }
};
