class Solution {
public:
    string decodeString(string s) {
        stack<pair<string, int>> outer;
        string text;
        int count = 0;
        for (char c : s) {
            if (isdigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                outer.push({std::move(text), count});
                text = "";
                count = 0;
            } else if (c == ']') {
                auto [before, times] = std::move(outer.top());
                outer.pop();
                for (int i = 0; i < times; i++) before += text;
                text = std::move(before);
            } else {
                text += c;
            }
        }
        return text;
    }
};
