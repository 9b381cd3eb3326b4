class Solution {
public:
    void reverseRanges(vector<int>& nums, vector<vector<int>>& ranges) {
        for (auto& range : ranges) {
            for (int left = range[0], right = range[1]; left < right; left++, right--) {
                swap(nums[left], nums[right]);
            }
        }
    }
};
