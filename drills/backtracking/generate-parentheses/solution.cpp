class Solution {
public:
    vector<string> generateParenthesis(int n) {
        vector<string> all;
        string text;
        function<void(int, int)> extend = [&](int opened, int closed) {
            if (closed == n) {
                all.push_back(text);
                return;
            }
            if (opened < n) {
                text.push_back('(');
                extend(opened + 1, closed);
                text.pop_back();
            }
            if (closed < opened) {
                text.push_back(')');
                extend(opened, closed + 1);
                text.pop_back();
            }
        };
        extend(0, 0);
        return all;
    }
};
