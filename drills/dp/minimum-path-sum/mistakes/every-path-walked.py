# says = "You walk every path separately. Many of them pass through the same cell."
# block = "grid-dp"

class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        def least(row: int, col: int) -> float:
            if row < 0 or col < 0:
                return float("inf")
            if row == col == 0:
                return grid[0][0]
            return grid[row][col] + min(least(row - 1, col), least(row, col - 1))

        return least(len(grid) - 1, len(grid[0]) - 1)
