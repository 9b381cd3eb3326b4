class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), start = 0, longest = 0;
        for (int i = 0; i < n; i++) {
            for (int right : {i, i + 1}) {
                int left = i;
                while (left >= 0 && right < n && s[left] == s[right]) {
                    left--;
                    right++;
                }
                if (right - left - 1 > longest) {
                    start = left + 1;
                    longest = right - left - 1;
                }
            }
        }
        return s.substr(start, longest);
    }
};
