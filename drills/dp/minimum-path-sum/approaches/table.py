class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        # An extra row and column give every cell both neighbours.
        totals = [[float("inf")] * (cols + 1) for _ in range(rows + 1)]
        totals[0][1] = 0
        for row in range(rows):
            for col in range(cols):
                before = min(totals[row][col + 1], totals[row + 1][col])
                totals[row + 1][col + 1] = before + grid[row][col]
        return totals[rows][cols]
