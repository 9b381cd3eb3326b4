class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        vector<int> previous(n + 1), row(n + 1);
        for (char x : text1) {
            for (int j = 1; j <= n; j++) {
                row[j] = x == text2[j - 1] ? previous[j - 1] + 1 : max(previous[j], row[j - 1]);
            }
            swap(previous, row);
        }
        return previous[n];
    }
};
