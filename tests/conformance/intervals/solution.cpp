class Solution {
public:
    vector<Interval> spans(vector<vector<Interval>> rows) {
        vector<Interval> spans;
        for (auto& row : rows) {
            if (!row.empty()) spans.push_back({row.front().start, row.back().end});
        }
        return spans;
    }
};
