class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        int m = s1.size(), n = s2.size(), total = s3.size();
        if (m + n != total) return false;
        vector<vector<bool>> can(m + 1, vector<bool>(n + 1));
        can[0][0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                if (i > 0 && can[i - 1][j] && s1[i - 1] == s3[i + j - 1]) {
                    can[i][j] = true;
                }
                if (j > 0 && can[i][j - 1] && s2[j - 1] == s3[i + j - 1]) {
                    can[i][j] = true;
                }
            }
        }
        return can[m][n];
    }
};
