class Solution {
public:
    int numDistinct(string s, string t) {
        int m = s.size(), n = t.size();
        vector<int> ways(n + 1);
        ways[0] = 1;
        for (int i = 0; i < m; i++) {
            for (int j = n; j > 0; j--) {
                if (t[j - 1] == s[i]) ways[j] += ways[j - 1];
            }
        }
        return ways[n];
    }
};
