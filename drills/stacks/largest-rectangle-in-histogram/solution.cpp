class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        stack<int> rising;
        int n = heights.size(), best = 0;
        for (int i = 0; i <= n; i++) {
            int current = i < n ? heights[i] : 0;
            while (!rising.empty() && heights[rising.top()] >= current) {
                int height = heights[rising.top()];
                rising.pop();
                int start = rising.empty() ? 0 : rising.top() + 1;
                best = max(best, height * (i - start));
            }
            rising.push(i);
        }
        return best;
    }
};
