#include <cstring>

static int memo[1001][1001];

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        memset(memo, -1, sizeof(memo));
        return solve(text1, text2, text1.size(), text2.size());
    }

private:
    int solve(const string& a, const string& b, int i, int j) {
        if (i == 0 || j == 0) return 0;
        if (memo[i][j] != -1) return memo[i][j];
        if (a[i - 1] == b[j - 1]) {
            return memo[i][j] = 1 + solve(a, b, i - 1, j - 1);
        }
        return memo[i][j] = max(solve(a, b, i - 1, j), solve(a, b, i, j - 1));
    }
};
