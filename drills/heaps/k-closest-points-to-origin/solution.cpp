class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, size_t>> heap;
        for (size_t i = 0; i < points.size(); i++) {
            int x = points[i][0], y = points[i][1];
            heap.emplace(x * x + y * y, i);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<vector<int>> closest;
        for (; !heap.empty(); heap.pop()) closest.push_back(points[heap.top().second]);
        return closest;
    }
};
