class Solution {
public:
    vector<vector<string>> groupByEnds(vector<string>& words) {
        unordered_map<string, size_t> places;
        vector<vector<string>> groups;
        for (const string& word : words) {
            string key{word.front(), word.back()};
            auto [entry, isNew] = places.try_emplace(key, groups.size());
            if (isNew) groups.emplace_back();
            groups[entry->second].push_back(word);
        }
        return groups;
    }
};
