# says = "A cell that one walk has used stays closed to all later walks."
# block = "grid-backtracking"
# args = '[[0, 0], [0, 0]], 0, 0, 3'

class Solution:
    def countWalks(self, grid: list[list[int]], row: int, col: int, k: int) -> int:
        if not (0 <= row < len(grid) and 0 <= col < len(grid[0])) or grid[row][col] == 1:
            return 0
        if k == 0:
            return 1
        grid[row][col] = 1
        count = 0
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            count += self.countWalks(grid, r, c, k - 1)
        return count
