class Solution {
public:
    vector<int> matchBrackets(string s) {
        int n = s.size();
        vector<int> partner(n);
        stack<int> open;
        for (int i = 0; i < n; i++) {
            if (s[i] == '(') {
                open.push(i);
            } else {
                partner[i] = open.top();
                partner[open.top()] = i;
                open.pop();
            }
        }
        return partner;
    }
};
