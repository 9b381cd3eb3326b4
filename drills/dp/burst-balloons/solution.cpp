class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        for (int i = 1; i < n - 1; i++) row[i] = nums[i - 1];
        vector<vector<int>> best(n, vector<int>(n));
        for (int gap = 2; gap < n; gap++) {
            for (int left = 0; left + gap < n; left++) {
                int right = left + gap, ends = row[left] * row[right];
                for (int last = left + 1; last < right; last++) {
                    int coins = best[left][last] + ends * row[last] + best[last][right];
                    best[left][right] = max(best[left][right], coins);
                }
            }
        }
        return best[0][n - 1];
    }
};
