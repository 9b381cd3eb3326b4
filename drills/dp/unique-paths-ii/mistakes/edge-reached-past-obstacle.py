# says = "You reach cells of the first row or column that lie beyond an obstacle."
# block = "grid-dp"
# args = '[[0,1,0],[0,0,0]]'

class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])
        paths = [[1 - cell for cell in row] for row in obstacleGrid]
        for row in range(1, rows):
            for col in range(1, cols):
                if obstacleGrid[row][col] == 0:
                    paths[row][col] = paths[row - 1][col] + paths[row][col - 1]
        return paths[-1][-1]
