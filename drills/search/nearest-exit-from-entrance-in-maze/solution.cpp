class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        const int rows = maze.size(), cols = maze[0].size();
        maze[entrance[0]][entrance[1]] = '+';
        queue<array<int, 3>> frontier;
        frontier.push({entrance[0], entrance[1], 0});
        while (!frontier.empty()) {
            auto [r, c, steps] = frontier.front();
            frontier.pop();
            for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || maze[nr][nc] != '.') continue;
                if (nr == 0 || nr == rows - 1 || nc == 0 || nc == cols - 1) return steps + 1;
                maze[nr][nc] = '+';
                frontier.push({nr, nc, steps + 1});
            }
        }
        return -1;
    }
};
