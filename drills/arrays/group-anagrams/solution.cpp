class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> byCounts;
        for (const string& word : strs) {
            string counts(26, 0);  // A string can be hashed, and a count up to 100 fits in a char.
            for (char letter : word) counts[letter - 'a']++;
            byCounts[counts].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& [counts, group] : byCounts) groups.push_back(std::move(group));
        return groups;
    }
};
