class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), left = 0, most = 0, best = 0;
        for (int right = 0; right < n; right++) {
            most = max(most, ++counts[s[right] - 'A']);
            while (right - left + 1 - most > k) counts[s[left++] - 'A']--;
            best = max(best, right - left + 1);
        }
        return best;
    }
};
