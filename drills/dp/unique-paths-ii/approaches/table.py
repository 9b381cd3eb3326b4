class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])
        # An extra row and column give every cell both neighbours.
        paths = [[0] * (cols + 1) for _ in range(rows + 1)]
        paths[0][1] = 1
        for row in range(rows):
            for col in range(cols):
                if obstacleGrid[row][col] == 0:
                    paths[row + 1][col + 1] = paths[row][col + 1] + paths[row + 1][col]
        return paths[rows][cols]
