class Solution {
public:
    string cancelPairs(string s) {
        string kept;
        for (char letter : s) {
            if (!kept.empty() && kept.back() == letter) {
                kept.pop_back();
            } else {
                kept.push_back(letter);
            }
        }
        return kept;
    }
};
