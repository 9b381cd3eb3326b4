class Solution {
public:
    vector<vector<string>> groupByLength(vector<string>& words) {
        map<size_t, vector<string>> groups;
        for (const string& word : words) groups[word.size()].push_back(word);
        auto values = groups | views::values;
        return {values.begin(), values.end()};
    }
};
