class Solution {
public:
    vector<int> openCounts(vector<vector<int>>& intervals) {
        vector<pair<int, int>> events;
        for (const auto& interval : intervals) {
            events.emplace_back(interval[0], 1);
            events.emplace_back(interval[1], -1);
        }
        sort(events.begin(), events.end());

        vector<int> counts;
        int active = 0;
        for (size_t i = 0; i < events.size(); i++) {
            auto [time, change] = events[i];
            active += change;
            if (i + 1 == events.size() || events[i + 1].first != time) counts.push_back(active);
        }
        return counts;
    }
};
