class Solution {
public:
    string removeStars(string s) {
        string kept;
        for (char c : s) {
            if (c == '*') kept.pop_back();
            else kept.push_back(c);
        }
        return kept;
    }
};
