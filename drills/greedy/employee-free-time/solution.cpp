class Solution {
public:
    vector<Interval> employeeFreeTime(vector<vector<Interval>> schedule) {
        vector<Interval> busy, gaps;
        for (auto& shifts : schedule) busy.insert(busy.end(), shifts.begin(), shifts.end());
        sort(busy.begin(), busy.end(), [](auto& a, auto& b) { return a.start < b.start; });
        int busyUntil = busy[0].end;
        for (auto& interval : busy) {
            if (interval.start > busyUntil) gaps.push_back(Interval(busyUntil, interval.start));
            busyUntil = max(busyUntil, interval.end);
        }
        return gaps;
    }
};
