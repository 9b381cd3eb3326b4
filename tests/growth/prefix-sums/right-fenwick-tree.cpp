class Solution {
public:
    vector<int> rangeSums(vector<int>& nums, vector<vector<int>>& ranges) {
        int n = nums.size();
        vector<int> tree(n + 1);
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j <= n; j += j & -j) {
                tree[j] += nums[i];
            }
        }
        auto prefix = [&](int count) {
            int sum = 0;
            for (; count > 0; count -= count & -count) {
                sum += tree[count];
            }
            return sum;
        };
        vector<int> sums;
        for (vector<int> range : ranges) {
            sums.push_back(prefix(range[1] + 1) - prefix(range[0]));
        }
        return sums;
    }
};
