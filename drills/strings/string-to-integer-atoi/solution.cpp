class Solution {
public:
    int myAtoi(string s) {
        int n = s.size(), i = 0, sign = 1;
        while (i < n && s[i] == ' ') i++;
        if (i < n && (s[i] == '+' || s[i] == '-')) {
            sign = s[i] == '-' ? -1 : 1;
            i++;
        }
        long long value = 0;
        while (i < n && isdigit(s[i])) {
            value = min(value * 10 + (s[i] - '0'), 1LL << 31);
            i++;
        }
        return min<long long>(sign * value, INT_MAX);
    }
};
