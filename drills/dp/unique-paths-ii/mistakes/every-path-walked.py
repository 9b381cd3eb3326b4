# says = "You walk every path separately. Many of them pass through the same cell."
# block = "grid-dp"

class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, cols = len(obstacleGrid), len(obstacleGrid[0])

        def paths(row: int, col: int) -> int:
            if row == rows or col == cols or obstacleGrid[row][col] == 1:
                return 0
            if (row, col) == (rows - 1, cols - 1):
                return 1
            return paths(row + 1, col) + paths(row, col + 1)

        return paths(0, 0)
