class Solution {
public:
    vector<int> lowestTerms(int a, int b) {
        int x = abs(a), y = abs(b);
        while (y != 0) {
            int rest = x % y;
            x = y;
            y = rest;
        }
        if (a < 0 || (a == 0 && b < 0)) x = -x;
        return {a / x, b / x};
    }
};
