class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        vector<string> words;
        string word;
        function<void(size_t)> spell = [&](size_t i) {
            if (i == digits.size()) {
                words.push_back(word);
                return;
            }
            for (char letter : keys[digits[i] - '0']) {
                word.push_back(letter);
                spell(i + 1);
                word.pop_back();
            }
        };
        spell(0);
        return words;
    }
};
