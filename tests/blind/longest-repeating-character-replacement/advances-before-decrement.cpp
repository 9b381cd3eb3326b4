class Solution {
public:
    int characterReplacement(string s, int k) {
        vector<int> counts(26, 0);
        int left = 0, most = 0, best = 0;
        for (int right = 0; right < s.size(); right++) {
            counts[s[right] - 'A']++;
            most = max(most, counts[s[right] - 'A']);
            if (right - left + 1 - most > k) {
                left++;
                counts[s[left] - 'A']--;
            }
            best = max(best, right - left + 1);
        }
        return best;
    }
};
