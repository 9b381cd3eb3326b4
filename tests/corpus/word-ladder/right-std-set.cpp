class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        set<string> words(wordList.begin(), wordList.end());
        queue<pair<string, int>> q;
        q.push({beginWord, 1});
        words.erase(beginWord);
        while (!q.empty()) {
            auto [word, length] = q.front();
            q.pop();
            if (word == endWord) return length;
            for (size_t i = 0; i < word.size(); i++) {
                string next = word;
                for (char ch = 'a'; ch <= 'z'; ch++) {
                    next[i] = ch;
                    if (words.erase(next)) q.push({next, length + 1});
                }
            }
        }
        return 0;
    }
};
