class Solution {
public:
    int minMoves(vector<string>& matrix) {
        const int rows = matrix.size(), cols = matrix[0].size();
        array<vector<pair<int, int>>, 26> portals;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (isupper(matrix[r][c])) portals[matrix[r][c] - 'A'].push_back({r, c});
            }
        }

        vector best(rows, vector<int>(cols, INT_MAX));
        best[0][0] = 0;
        deque<array<int, 3>> cells{{0, 0, 0}};
        while (!cells.empty()) {
            auto [r, c, moves] = cells.front();
            cells.pop_front();
            if (moves > best[r][c]) continue;
            if (r == rows - 1 && c == cols - 1) return moves;
            if (isupper(matrix[r][c])) {
                auto& exits = portals[matrix[r][c] - 'A'];
                for (auto [pr, pc] : exits) {
                    if (moves >= best[pr][pc]) continue;
                    best[pr][pc] = moves;
                    cells.push_front({pr, pc, moves});
                }
                exits.clear();
            }
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (matrix[nr][nc] == '#' || moves + 1 >= best[nr][nc]) continue;
                best[nr][nc] = moves + 1;
                cells.push_back({nr, nc, moves + 1});
            }
        }
        return -1;
    }
};
