class Solution {
public:
    bool isMatch(string s, string p) {
        known.assign(s.size() + 1, vector<int>(p.size(), -1));
        return matches(s, p, 0, 0);
    }

private:
    vector<vector<int>> known;

    bool matches(const string& s, const string& p, size_t i, size_t j) {
        if (j == p.size()) return i == s.size();
        if (known[i][j] != -1) return known[i][j];
        bool fits = i < s.size() && (p[j] == s[i] || p[j] == '.');
        if (j + 1 < p.size() && p[j + 1] == '*') {
            known[i][j] = matches(s, p, i, j + 2) || (fits && matches(s, p, i + 1, j));
        } else {
            known[i][j] = fits && matches(s, p, i + 1, j + 1);
        }
        return known[i][j];
    }
};
