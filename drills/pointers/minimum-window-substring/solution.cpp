class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> need{};
        for (char letter : t) need[letter]++;
        size_t missing = t.size(), left = 0, start = 0, length = 0;
        for (size_t right = 0; right < s.size(); right++) {
            if (need[s[right]]-- > 0) missing--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                if (++need[s[left]] > 0) missing++;
                left++;
            }
        }
        return s.substr(start, length);
    }
};
