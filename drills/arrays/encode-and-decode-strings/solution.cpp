class Codec {
public:
    string encode(vector<string>& strs) {
        string encoded;
        for (const string& text : strs) encoded += to_string(text.size()) + '#' + text;
        return encoded;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        for (size_t read = 0; read < s.size();) {
            size_t mark = s.find('#', read);
            size_t length = stoul(s.substr(read, mark - read));
            strs.push_back(s.substr(mark + 1, length));
            read = mark + 1 + length;
        }
        return strs;
    }
};
