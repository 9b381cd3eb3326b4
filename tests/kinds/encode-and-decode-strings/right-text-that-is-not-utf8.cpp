class Codec {
public:
    string encode(vector<string>& strs) {
        string text;
        for (auto& item : strs) text += char(item.size()) + item;
        return text;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t at = 0; at < s.size(); at += 1 + strs.back().size()) {
            strs.push_back(s.substr(at + 1, (unsigned char)s[at]));
        }
        return strs;
    }
};
