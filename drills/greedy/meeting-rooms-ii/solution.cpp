class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<pair<int, int>> events;
        for (const auto& interval : intervals) {
            events.emplace_back(interval[0], 1);
            events.emplace_back(interval[1], -1);
        }
        sort(events.begin(), events.end());  // On a tie, ends sort before starts.

        int inUse = 0, most = 0;
        for (auto [time, change] : events) {
            inUse += change;
            most = max(most, inUse);
        }
        return most;
    }
};
