class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = grid.size();
        vector<vector<bool>> seen(n, vector<bool>(n));
        seen[0][0] = true;
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<>> heap;
        heap.push({grid[0][0], 0, 0});
        int time = 0;
        while (!heap.empty()) {
            auto [height, r, c] = heap.top();
            heap.pop();
            time = max(time, height);
            if (r == n - 1 && c == n - 1) break;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                heap.push({grid[nr][nc], nr, nc});
            }
        }
        return time;
    }
};
