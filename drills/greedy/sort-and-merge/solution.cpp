class Solution {
public:
    int coveredLength(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int total = 0, start = 0, end = 0;
        for (const auto& interval : intervals) {
            if (interval[0] > end) {
                total += end - start;
                start = interval[0];
            }
            end = max(end, interval[1]);
        }
        return total + end - start;
    }
};
