// O(m² + n): grows a new window from each start.
class Solution {
public:
    string minWindow(string s, string t) {
        vector<int> wanted(128, 0);
        for (char letter : t) {
            wanted[letter]++;
        }
        int m = s.size();
        int bestStart = 0;
        int bestLength = 0;
        for (int start = 0; start < m; start++) {
            vector<int> need = wanted;
            int missing = t.size();
            int end = start;
            while (end < m && missing > 0) {
                if (need[s[end]]-- > 0) {
                    missing--;
                }
                end++;
            }
            if (missing == 0 && (bestLength == 0 || end - start < bestLength)) {
                bestStart = start;
                bestLength = end - start;
            }
        }
        return s.substr(bestStart, bestLength);
    }
};
