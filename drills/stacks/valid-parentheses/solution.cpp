class Solution {
public:
    bool isValid(string s) {
        stack<char> expected;
        for (char bracket : s) {
            switch (bracket) {
                case '(': expected.push(')'); break;
                case '[': expected.push(']'); break;
                case '{': expected.push('}'); break;
                default:
                    if (expected.empty() || expected.top() != bracket) return false;
                    expected.pop();
            }
        }
        return expected.empty();
    }
};
