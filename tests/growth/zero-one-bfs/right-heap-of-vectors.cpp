class Solution {
public:
    int cheapestCrossing(vector<vector<int>>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        const int turns[5] = {0, 1, 0, -1, 0};
        priority_queue<vector<int>, vector<vector<int>>, greater<vector<int>>> heap;
        heap.push({0, 0, 0});
        grid[0][0] = -1;
        while (!heap.empty()) {
            vector<int> top = heap.top();
            heap.pop();
            if (top[1] == rows - 1 && top[2] == cols - 1) return top[0];
            for (int d = 0; d < 4; d++) {
                int r = top[1] + turns[d];
                int c = top[2] + turns[d + 1];
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] < 0) continue;
                heap.push({top[0] + grid[r][c], r, c});
                grid[r][c] = -1;
            }
        }
        return -1;
    }
};
