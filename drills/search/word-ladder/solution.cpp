class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        unseen.erase(beginWord);
        queue<pair<string, int>> words;
        words.push({beginWord, 1});
        while (!words.empty()) {
            auto [word, length] = words.front();
            words.pop();
            if (word == endWord) return length;
            for (char& letter : word) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; letter++) {
                    if (unseen.erase(word)) words.push({word, length + 1});
                }
                letter = original;
            }
        }
        return 0;
    }
};
