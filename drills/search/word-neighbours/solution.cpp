class Solution {
public:
    vector<string> wordNeighbours(string word, vector<string>& words) {
        unordered_set<string> known(words.begin(), words.end());
        vector<string> neighbours;
        for (char& letter : word) {
            char original = letter;
            for (letter = 'a'; letter <= 'z'; letter++) {
                if (letter != original && known.count(word)) neighbours.push_back(word);
            }
            letter = original;
        }
        return neighbours;
    }
};
