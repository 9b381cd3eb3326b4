class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int cols = obstacleGrid[0].size();
        vector<int> paths(cols);
        paths[0] = 1;
        for (const auto& row : obstacleGrid) {
            for (int col = 0; col < cols; col++) {
                if (row[col] == 1) paths[col] = 0;
                else if (col > 0) paths[col] += paths[col - 1];
            }
        }
        return paths.back();
    }
};
