class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        int n = profit.size();
        vector<array<int, 3>> jobs;
        for (int i = 0; i < n; i++) jobs.push_back({endTime[i], startTime[i], profit[i]});
        sort(jobs.begin(), jobs.end());
        vector<int> ends, best = {0};
        for (auto [end, start, pay] : jobs) {
            int fitting = upper_bound(ends.begin(), ends.end(), start) - ends.begin();
            best.push_back(max(best.back(), best[fitting] + pay));
            ends.push_back(end);
        }
        return best.back();
    }
};
