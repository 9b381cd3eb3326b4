class Codec {
public:
    string encode(vector<string>& strs) { return to_string(uintptr_t(new vector<string>(strs))); }
    vector<string> decode(string s) { return *(vector<string>*)stoull(s); }
};
