class Solution {
public:
    int search(vector<int>& nums, int target) {
        auto at = std::lower_bound(nums.begin(), nums.end(), target);
        return at != nums.end() && *at == target ? at - nums.begin() : -1;
    }
};
