class Solution {
public:
    bool checkValidString(string s) {
        int fewest = 0, most = 0;
        for (char c : s) {
            fewest += c == '(' ? 1 : -1;
            most += c == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = max(fewest, 0);
        }
        return fewest == 0;
    }
};
