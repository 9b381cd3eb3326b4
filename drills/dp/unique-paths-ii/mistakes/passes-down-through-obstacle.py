# says = "Paths that come to an obstacle from above go on through it."
# block = "grid-dp"
# args = '[[0,0,0],[0,1,0],[0,0,0]]'

class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for col, cell in enumerate(row):
                if cell == 0 and col > 0:
                    paths[col] += paths[col - 1]
        return paths[-1]
