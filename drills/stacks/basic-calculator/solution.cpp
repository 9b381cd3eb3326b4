class Solution {
public:
    int calculate(string s) {
        stack<pair<int, int>> outer;
        int total = 0, number = 0, sign = 1;
        for (char c : s) {
            if (isdigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                total += sign * number;
                number = 0;
                sign = c == '+' ? 1 : -1;
            } else if (c == '(') {
                outer.push({total, sign});
                total = 0;
                sign = 1;
            } else if (c == ')') {
                number = total + sign * number;
                tie(total, sign) = outer.top();
                outer.pop();
            }
        }
        return total + sign * number;
    }
};
