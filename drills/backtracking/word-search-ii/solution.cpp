class Solution {
    struct Trie {
        map<char, unique_ptr<Trie>> children;
        string word;
    };

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Trie root;
        for (const string& word : words) {
            Trie* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<Trie>();
                node = child.get();
            }
            node->word = word;
        }

        int rows = board.size(), cols = board[0].size();
        vector<string> found;
        function<void(int, int, Trie&)> explore = [&](int row, int col, Trie& parent) {
            if (row < 0 || row >= rows || col < 0 || col >= cols) return;
            char letter = board[row][col];
            auto child = parent.children.find(letter);
            if (child == parent.children.end()) return;
            Trie& node = *child->second;
            if (!node.word.empty()) found.push_back(exchange(node.word, ""));
            board[row][col] = '#';
            for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                explore(row + dr, col + dc, node);
            }
            board[row][col] = letter;
            if (node.children.empty()) parent.children.erase(child);
        };
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) explore(row, col, root);
        }
        return found;
    }
};
