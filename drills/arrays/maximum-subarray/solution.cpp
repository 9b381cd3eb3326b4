class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int ending = 0, best = nums[0];
        for (int num : nums) {
            ending = max(num, ending + num);
            best = max(best, ending);
        }
        return best;
    }
};
