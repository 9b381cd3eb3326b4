// O(words·rows·cols·3^length): a separate search for each word.
class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<string> found;
        for (const string& word : words) {
            if (exists(board, word)) {
                found.push_back(word);
            }
        }
        return found;
    }

private:
    bool exists(vector<vector<char>>& board, const string& word) {
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) {
                if (spell(board, word, 0, r, c)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool spell(vector<vector<char>>& board, const string& word, size_t i, int r, int c) {
        if (i == word.size()) {
            return true;
        }
        int rows = board.size();
        int cols = board[0].size();
        if (r < 0 || c < 0 || r >= rows || c >= cols || board[r][c] != word[i]) {
            return false;
        }
        board[r][c] = '#';
        bool spelled = spell(board, word, i + 1, r + 1, c) ||
                       spell(board, word, i + 1, r - 1, c) ||
                       spell(board, word, i + 1, r, c + 1) ||
                       spell(board, word, i + 1, r, c - 1);
        board[r][c] = word[i];
        return spelled;
    }
};
