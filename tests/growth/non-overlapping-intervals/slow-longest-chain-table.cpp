// O(n²): each interval looks back at all the earlier ones.
class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        sort(intervals.begin(), intervals.end());
        int n = intervals.size();
        vector<int> kept(n, 1);
        for (int i = 1; i < n; i++) {
            for (int j = 0; j < i; j++) {
                if (intervals[j][1] <= intervals[i][0]) {
                    kept[i] = max(kept[i], kept[j] + 1);
                }
            }
        }
        return n - *max_element(kept.begin(), kept.end());
    }
};
