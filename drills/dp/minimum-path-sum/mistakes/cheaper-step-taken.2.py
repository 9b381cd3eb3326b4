class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        last_row, last_col = len(grid) - 1, len(grid[0]) - 1
        row, col, total = 0, 0, grid[0][0]
        while (row, col) != (last_row, last_col):
            if col == last_col or (row < last_row and grid[row + 1][col] <= grid[row][col + 1]):
                row += 1
            else:
                col += 1
            total += grid[row][col]
        return total
