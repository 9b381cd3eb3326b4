class Solution {
public:
    int maxVowels(string s, int k) {
        const string vowels = "aeiou";
        int count = 0, best = 0;
        for (int i = 0; i < (int)s.size(); i++) {
            if (vowels.find(s[i]) != string::npos) count++;
            if (i >= k && vowels.find(s[i - k]) != string::npos) count--;
            best = max(best, count);
        }
        return best;
    }
};
