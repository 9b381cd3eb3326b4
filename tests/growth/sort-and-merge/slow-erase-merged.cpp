// O(n²): each erase shifts the rest of the vector.
class Solution {
public:
    int coveredLength(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        size_t i = 0;
        while (i + 1 < intervals.size()) {
            if (intervals[i + 1][0] <= intervals[i][1]) {
                intervals[i][1] = max(intervals[i][1], intervals[i + 1][1]);
                intervals.erase(intervals.begin() + i + 1);
            } else {
                i++;
            }
        }
        int total = 0;
        for (const auto& interval : intervals) {
            total += interval[1] - interval[0];
        }
        return total;
    }
};
