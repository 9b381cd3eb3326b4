class Codec {
public:
    string encode(vector<string>& strs) {
        string text;
        for (const string& word : strs) text += word + '\0';
        return text;
    }

    vector<string> decode(string s) {
        vector<string> words;
        istringstream text(s);
        for (string word; getline(text, word, '\0');) words.push_back(word);
        return words;
    }
};
