// O(n²): each erase shifts the rest of the string.
class Solution {
public:
    bool isPalindrome(string s) {
        size_t i = 0;
        while (i < s.size()) {
            if (isalnum(s[i])) {
                s[i] = tolower(s[i]);
                i++;
            } else {
                s.erase(i, 1);
            }
        }
        return s == string(s.rbegin(), s.rend());
    }
};
