class Solution {
public:
    vector<int> openCounts(vector<vector<int>>& intervals) {
        vector<vector<int>> events;
        for (auto interval : intervals) {
            events.push_back({interval[0], 1});
            events.push_back({interval[1], -1});
        }
        sort(events.begin(), events.end(), [](vector<int> a, vector<int> b) {
            return a[0] < b[0];
        });
        vector<int> counts;
        int open = 0;
        for (size_t i = 0; i < events.size(); i++) {
            open += events[i][1];
            if (i + 1 == events.size() || events[i + 1][0] != events[i][0]) {
                counts.push_back(open);
            }
        }
        return counts;
    }
};
