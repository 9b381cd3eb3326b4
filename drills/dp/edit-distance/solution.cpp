class Solution {
public:
    int minDistance(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector<int> previous(n + 1), row(n + 1);
        iota(previous.begin(), previous.end(), 0);
        for (int i = 1; i <= m; i++) {
            row[0] = i;
            for (int j = 1; j <= n; j++) {
                if (word1[i - 1] == word2[j - 1]) {
                    row[j] = previous[j - 1];
                } else {
                    row[j] = 1 + min({previous[j - 1], previous[j], row[j - 1]});
                }
            }
            swap(previous, row);
        }
        return previous[n];
    }
};
