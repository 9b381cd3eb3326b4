class Trie {
public:
    void insert(string word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Trie>();
            node = child.get();
        }
        node->isWord = true;
    }

    bool search(string word) {
        const Trie* node = find(word);
        return node && node->isWord;
    }

    bool startsWith(string prefix) {
        return find(prefix) != nullptr;
    }

private:
    unique_ptr<Trie> children[26];
    bool isWord = false;

    const Trie* find(const string& text) const {
        const Trie* node = this;
        for (char letter : text) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
