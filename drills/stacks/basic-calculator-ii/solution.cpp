class Solution {
public:
    int calculate(string s) {
        vector<int> terms;
        int number = 0;
        char op = '+';
        for (char c : s + "+") {
            if (isdigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c != ' ') {
                if (op == '+') terms.push_back(number);
                else if (op == '-') terms.push_back(-number);
                else if (op == '*') terms.back() *= number;
                else terms.back() /= number;
                number = 0;
                op = c;
            }
        }
        return accumulate(terms.begin(), terms.end(), 0);
    }
};
