class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        array<int, 128> counts{};
        int n = s.size(), left = 0, best = 0;
        for (int right = 0; right < n; right++) {
            counts[s[right]]++;
            while (counts[s[right]] > 1) counts[s[left++]]--;
            best = max(best, right - left + 1);
        }
        return best;
    }
};
