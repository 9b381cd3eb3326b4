class Solution {
public:
    vector<int> smallestMerged(vector<vector<int>>& rows, int m) {
        using Entry = tuple<int, size_t, size_t>;
        priority_queue<Entry, vector<Entry>, greater<>> heap;
        for (size_t row = 0; row < rows.size(); row++) {
            if (!rows[row].empty()) heap.emplace(rows[row][0], row, 0);
        }
        vector<int> merged;
        while (!heap.empty() && (int)merged.size() < m) {
            auto [value, row, index] = heap.top();
            heap.pop();
            merged.push_back(value);
            if (++index < rows[row].size()) heap.emplace(rows[row][index], row, index);
        }
        return merged;
    }
};
