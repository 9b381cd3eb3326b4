class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        auto climbFrom = [&](int shoreRow, int shoreCol) {
            vector seen(rows, vector<bool>(cols));
            vector<pair<int, int>> pending;
            auto reach = [&](int r, int c) {
                if (seen[r][c]) return;
                seen[r][c] = true;
                pending.emplace_back(r, c);
            };
            for (int c = 0; c < cols; c++) reach(shoreRow, c);
            for (int r = 0; r < rows; r++) reach(r, shoreCol);
            while (!pending.empty()) {
                auto [r, c] = pending.back();
                pending.pop_back();
                for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    if (heights[nr][nc] >= heights[r][c]) reach(nr, nc);
                }
            }
            return seen;
        };

        auto pacific = climbFrom(0, 0), atlantic = climbFrom(rows - 1, cols - 1);
        vector<vector<int>> both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }
};
