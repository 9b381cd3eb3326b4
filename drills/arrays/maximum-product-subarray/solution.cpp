class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int highest = 1, lowest = 1, best = nums[0];
        for (int num : nums) {
            int a = highest * num, b = lowest * num;
            highest = max({num, a, b});
            lowest = min({num, a, b});
            best = max(best, highest);
        }
        return best;
    }
};
