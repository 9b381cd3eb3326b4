// O((m·n)²): goes through all the cells of a letter again at each of its portals.
class Solution {
public:
    int minMoves(vector<string>& matrix) {
        int rows = matrix.size();
        int cols = matrix[0].size();
        vector<vector<pair<int, int>>> portals(26);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (isupper(matrix[r][c])) {
                    portals[matrix[r][c] - 'A'].push_back({r, c});
                }
            }
        }
        const int step[] = {0, 1, 0, -1, 0};
        const int unreached = rows * cols + 1;
        vector<vector<int>> dist(rows, vector<int>(cols, unreached));
        deque<pair<int, int>> pending;
        dist[0][0] = 0;
        pending.push_back({0, 0});
        while (!pending.empty()) {
            auto [row, col] = pending.front();
            pending.pop_front();
            int moves = dist[row][col];
            if (isupper(matrix[row][col])) {
                for (auto [r, c] : portals[matrix[row][col] - 'A']) {
                    if (moves < dist[r][c]) {
                        dist[r][c] = moves;
                        pending.push_front({r, c});
                    }
                }
            }
            for (int d = 0; d < 4; d++) {
                int r = row + step[d];
                int c = col + step[d + 1];
                bool inside = r >= 0 && c >= 0 && r < rows && c < cols;
                if (inside && matrix[r][c] != '#' && moves + 1 < dist[r][c]) {
                    dist[r][c] = moves + 1;
                    pending.push_back({r, c});
                }
            }
        }
        int answer = dist[rows - 1][cols - 1];
        return answer == unreached ? -1 : answer;
    }
};
