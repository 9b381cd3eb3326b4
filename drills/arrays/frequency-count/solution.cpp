class Solution {
public:
    vector<int> letterCounts(string s) {
        vector<int> counts(26);
        for (char letter : s) counts[letter - 'a']++;
        return counts;
    }
};
