# says = "You count paths although the first cell is an obstacle."
# block = "unique-paths-ii"
# args = '[[1,0],[0,0]]'

class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for i, row in enumerate(obstacleGrid):
            for col, cell in enumerate(row):
                if cell == 1 and (i, col) != (0, 0):
                    paths[col] = 0
                elif col > 0:
                    paths[col] += paths[col - 1]
        return paths[-1]
