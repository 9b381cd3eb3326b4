class Solution {
    int lastKept(const string& keys, int i) {
        int unused = 0;
        while (i >= 0 && (keys[i] == '#' || unused > 0)) {
            unused += keys[i] == '#' ? 1 : -1;
            i--;
        }
        return i;
    }

public:
    bool backspaceCompare(string s, string t) {
        int i = lastKept(s, s.size() - 1), j = lastKept(t, t.size() - 1);
        while (i >= 0 && j >= 0 && s[i] == t[j]) {
            i = lastKept(s, i - 1);
            j = lastKept(t, j - 1);
        }
        return i < 0 && j < 0;
    }
};
