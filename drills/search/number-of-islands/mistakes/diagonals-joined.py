# says = "You join cells that touch only at a corner. Land is joined by its four sides."
# block = "grid-neighbours"
# args = '[["1", "0"], ["0", "1"]]'

from itertools import product


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> None:
            grid[row][col] = "0"
            stack = [(row, col)]
            while stack:
                r, c = stack.pop()
                for nr, nc in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == "1":
                        grid[nr][nc] = "0"
                        stack.append((nr, nc))

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "1":
                    islands += 1
                    sink(row, col)
        return islands
