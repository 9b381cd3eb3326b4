class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        for (int i = 0; i < n; i++) {
            for (int right : {i, i + 1}) {
                for (int left = i; left >= 0 && right < n && s[left] == s[right]; left--, right++) {
                    count++;
                }
            }
        }
        return count;
    }
};
