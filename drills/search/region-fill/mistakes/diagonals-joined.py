# says = "Your fill leaks through corners. Only cells that share a side are joined."
# block = "grid-neighbours"
# args = '[[1, 0], [0, 1]], 0, 0'

from itertools import product


class Solution:
    def regionSize(self, grid: list[list[int]], row: int, col: int) -> int:
        rows, cols = len(grid), len(grid[0])
        value = grid[row][col]
        grid[row][col] = -1
        stack = [(row, col)]
        size = 0
        while stack:
            r, c = stack.pop()
            size += 1
            for nr, nc in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == value:
                    grid[nr][nc] = -1
                    stack.append((nr, nc))
        return size
