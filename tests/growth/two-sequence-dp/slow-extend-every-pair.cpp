// O(m·n·min(m, n)): extends a match from every pair of starts.
class Solution {
public:
    int longestCommonRun(string a, string b) {
        int m = a.size();
        int n = b.size();
        int best = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                int length = 0;
                while (i + length < m && j + length < n && a[i + length] == b[j + length]) {
                    length++;
                }
                best = max(best, length);
            }
        }
        return best;
    }
};
