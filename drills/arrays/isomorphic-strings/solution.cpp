class Solution {
public:
    bool isIsomorphic(string s, string t) {
        array<char, 128> forward{}, backward{};  // 0 means no partner yet.
        for (int i = 0; i < (int)s.size(); i++) {
            char a = s[i], b = t[i];
            if ((forward[a] && forward[a] != b) || (backward[b] && backward[b] != a)) return false;
            forward[a] = b;
            backward[b] = a;
        }
        return true;
    }
};
