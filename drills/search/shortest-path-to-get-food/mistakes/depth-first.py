# says = "You return the first path that you find to food, which need not be the shortest."
# block = "grid-bfs"
# args = '[["#","O","*","O","O","#"]]'

from collections import deque


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue = deque((r, c, 0) for r in range(rows) for c in range(cols) if grid[r][c] == "*")
        while queue:
            r, c, steps = queue.pop()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols:
                    if grid[nr][nc] == "#":
                        return steps + 1
                    if grid[nr][nc] == "O":
                        grid[nr][nc] = "X"
                        queue.append((nr, nc, steps + 1))
        return -1
