class Solution {
public:
    int lowerBound(vector<int>& nums, int target) {
        return find_if(nums.begin(), nums.end(), [&](int num) { return num >= target; }) - nums.begin();
    }
};
