class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        cols = len(grid[0])
        totals = [0] * cols
        for row in grid:
            totals[0] = row[0]
            for col in range(1, cols):
                totals[col] = row[col] + min(totals[col], totals[col - 1])
        return totals[-1]
