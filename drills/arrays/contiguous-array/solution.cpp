class Solution {
public:
    int findMaxLength(vector<int>& nums) {
        unordered_map<int, int> firstAt{{0, -1}};
        int balance = 0, longest = 0;
        for (int i = 0; i < (int)nums.size(); i++) {
            balance += nums[i] == 1 ? 1 : -1;
            if (!firstAt.count(balance)) firstAt[balance] = i;
            longest = max(longest, i - firstAt[balance]);
        }
        return longest;
    }
};
