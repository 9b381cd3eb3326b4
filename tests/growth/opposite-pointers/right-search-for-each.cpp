class Solution {
public:
    int countPairsBelow(vector<int>& nums, int bound) {
        int pairs = 0;
        for (auto it = nums.begin(); it != nums.end(); ++it) {
            long long wanted = (long long)bound - *it;
            pairs += lower_bound(nums.begin(), it, wanted) - nums.begin();
        }
        return pairs;
    }
};
