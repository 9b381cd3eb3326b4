class Solution {
public:
    int longestCommonRun(string a, string b) {
        int n = b.size(), longest = 0;
        vector<int> previous(n + 1), row(n + 1);
        for (char x : a) {
            for (int j = 1; j <= n; j++) {
                row[j] = x == b[j - 1] ? previous[j - 1] + 1 : 0;
                longest = max(longest, row[j]);
            }
            swap(previous, row);
        }
        return longest;
    }
};
