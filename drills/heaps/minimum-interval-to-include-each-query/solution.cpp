class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a[0] < b[0]; });
        vector<int> order(queries.size()), sizes(queries.size(), -1);
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(), [&](int a, int b) { return queries[a] < queries[b]; });
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        size_t begun = 0;
        for (int i : order) {
            for (; begun < intervals.size() && intervals[begun][0] <= queries[i]; begun++) {
                int left = intervals[begun][0], right = intervals[begun][1];
                heap.emplace(right - left + 1, right);
            }
            while (!heap.empty() && heap.top().second < queries[i]) heap.pop();
            if (!heap.empty()) sizes[i] = heap.top().first;
        }
        return sizes;
    }
};
