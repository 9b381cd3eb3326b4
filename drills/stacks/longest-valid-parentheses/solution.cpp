class Solution {
public:
    int longestValidParentheses(string s) {
        stack<int> unmatched;
        unmatched.push(-1);
        int n = s.size(), best = 0;
        for (int i = 0; i < n; i++) {
            if (s[i] == '(') {
                unmatched.push(i);
            } else {
                unmatched.pop();
                if (unmatched.empty()) unmatched.push(i);
                else best = max(best, i - unmatched.top());
            }
        }
        return best;
    }
};
