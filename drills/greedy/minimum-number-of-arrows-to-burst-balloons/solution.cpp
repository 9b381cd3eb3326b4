class Solution {
public:
    int findMinArrowShots(vector<vector<int>>& points) {
        sort(points.begin(), points.end(), [](auto& a, auto& b) { return a[1] < b[1]; });
        int arrows = 1, position = points[0][1];
        for (auto& point : points) {
            if (point[0] > position) {
                arrows++;
                position = point[1];
            }
        }
        return arrows;
    }
};
