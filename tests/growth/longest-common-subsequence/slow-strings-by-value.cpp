// O(m·n·(m + n)): memoised, but every call copies both strings.
class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        vector<vector<int>> memo(text1.size(), vector<int>(text2.size(), -1));
        return solve(text1, text2, 0, 0, memo);
    }

private:
    int solve(string a, string b, size_t i, size_t j, vector<vector<int>>& memo) {
        if (i == a.size() || j == b.size()) {
            return 0;
        }
        if (memo[i][j] != -1) {
            return memo[i][j];
        }
        if (a[i] == b[j]) {
            memo[i][j] = 1 + solve(a, b, i + 1, j + 1, memo);
        } else {
            memo[i][j] = max(solve(a, b, i + 1, j, memo), solve(a, b, i, j + 1, memo));
        }
        return memo[i][j];
    }
};
