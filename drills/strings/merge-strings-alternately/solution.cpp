class Solution {
public:
    string mergeAlternately(string word1, string word2) {
        string merged;
        for (size_t i = 0; i < max(word1.size(), word2.size()); i++) {
            if (i < word1.size()) merged += word1[i];
            if (i < word2.size()) merged += word2[i];
        }
        return merged;
    }
};
