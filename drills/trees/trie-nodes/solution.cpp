class Solution {
    struct TrieNode {
        unique_ptr<TrieNode> children[26];
    };

public:
    int countPrefixes(vector<string>& words) {
        TrieNode root;
        int count = 0;
        for (const string& word : words) {
            TrieNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) {
                    child = make_unique<TrieNode>();
                    count++;
                }
                node = child.get();
            }
        }
        return count;
    }
};
