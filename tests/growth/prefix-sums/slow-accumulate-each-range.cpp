// O(n·q): adds up each range afresh.
class Solution {
public:
    vector<int> rangeSums(vector<int>& nums, vector<vector<int>>& ranges) {
        vector<int> sums;
        for (const auto& range : ranges) {
            sums.push_back(accumulate(nums.begin() + range[0], nums.begin() + range[1] + 1, 0));
        }
        return sums;
    }
};
