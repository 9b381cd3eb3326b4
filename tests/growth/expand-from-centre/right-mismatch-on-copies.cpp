class Solution {
public:
    int palindromeWidth(string s, int left, int right) {
        string before = s.substr(0, left + 1);
        reverse(before.begin(), before.end());
        string after = s.substr(right);
        auto stop = mismatch(before.begin(), before.end(), after.begin(), after.end());
        int pairs = stop.first - before.begin();
        return left == right ? 2 * pairs - 1 : 2 * pairs;
    }
};
