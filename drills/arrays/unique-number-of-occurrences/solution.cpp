class Solution {
public:
    bool uniqueOccurrences(vector<int>& arr) {
        unordered_map<int, int> counts;
        for (int value : arr) counts[value]++;
        unordered_set<int> different;
        for (auto [value, count] : counts) different.insert(count);
        return different.size() == counts.size();
    }
};
