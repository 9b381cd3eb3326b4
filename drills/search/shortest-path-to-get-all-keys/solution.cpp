class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector seen(rows, vector<bitset<64>>(cols));
        queue<array<int, 4>> states;
        int allKeys = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (islower(grid[r][c])) allKeys |= 1 << (grid[r][c] - 'a');
                if (grid[r][c] == '@') {
                    seen[r][c][0] = true;
                    states.push({r, c, 0, 0});
                }
            }
        }

        while (!states.empty()) {
            auto [r, c, held, moves] = states.front();
            states.pop();
            if (held == allKeys) return moves;
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                char cell = grid[nr][nc];
                if (cell == '#') continue;
                if (isupper(cell) && !(held & (1 << (cell - 'A')))) continue;
                int keys = islower(cell) ? held | (1 << (cell - 'a')) : held;
                if (!seen[nr][nc][keys]) {
                    seen[nr][nc][keys] = true;
                    states.push({nr, nc, keys, moves + 1});
                }
            }
        }
        return -1;
    }
};
