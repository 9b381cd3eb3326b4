class WordDictionary {
public:
    void addWord(string word) {
        WordDictionary* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<WordDictionary>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        return matches(word);
    }

private:
    unique_ptr<WordDictionary> children[26];
    bool isWord = false;

    bool matches(string_view pattern) const {
        if (pattern.empty()) return isWord;
        auto goesOn = [&](const auto& child) { return child && child->matches(pattern.substr(1)); };
        if (pattern[0] == '.') return any_of(begin(children), end(children), goesOn);
        return goesOn(children[pattern[0] - 'a']);
    }
};
