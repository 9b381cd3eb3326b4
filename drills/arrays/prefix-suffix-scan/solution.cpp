class Solution {
public:
    vector<int> orOfOthers(vector<int>& nums) {
        int n = nums.size();
        vector<int> others(n);
        for (int i = 0, before = 0; i < n; i++) {
            others[i] = before;
            before |= nums[i];
        }
        for (int i = n - 1, after = 0; i >= 0; i--) {
            others[i] |= after;
            after |= nums[i];
        }
        return others;
    }
};
