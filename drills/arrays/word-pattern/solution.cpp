class Solution {
public:
    bool wordPattern(string pattern, string s) {
        vector<string> words;
        istringstream stream(s);
        for (string word; stream >> word;) words.push_back(word);
        if (words.size() != pattern.size()) return false;
        unordered_map<char, string> wordOf;
        unordered_map<string, char> letterOf;
        for (int i = 0; i < (int)words.size(); i++) {
            wordOf.emplace(pattern[i], words[i]);  // An earlier entry stays.
            letterOf.emplace(words[i], pattern[i]);
            if (wordOf[pattern[i]] != words[i] || letterOf[words[i]] != pattern[i]) return false;
        }
        return true;
    }
};
