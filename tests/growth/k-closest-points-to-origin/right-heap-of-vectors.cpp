class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<vector<int>> heap;
        for (auto point : points) {
            heap.push({point[0] * point[0] + point[1] * point[1], point[0], point[1]});
            if ((int)heap.size() > k) {
                heap.pop();
            }
        }
        vector<vector<int>> closest;
        while (!heap.empty()) {
            vector<int> top = heap.top();
            heap.pop();
            closest.push_back({top[1], top[2]});
        }
        return closest;
    }
};
