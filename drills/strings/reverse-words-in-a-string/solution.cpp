class Solution {
public:
    string reverseWords(string s) {
        string joined;
        int end = s.size();
        while (end > 0) {
            int start = end;
            while (start > 0 && s[start - 1] != ' ') start--;
            if (start < end) {
                if (!joined.empty()) joined += ' ';
                joined.append(s, start, end - start);
            }
            end = start - 1;
        }
        return joined;
    }
};
