# says = """You settle for a way with the fewest steps, when one that turns back up or left costs \
#   less. Cells have to be settled in order of cost, not of steps or position."""
# block = "zero-one-bfs"
# args = '[[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]'

from collections import deque
from math import inf


class Solution:
    def cheapestCrossing(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            if (r, c) == (rows - 1, cols - 1):
                break
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                cost = best[r][c] + grid[nr][nc]
                if cost < best[nr][nc]:
                    best[nr][nc] = cost
                    queue.append((nr, nc))
        return best[-1][-1]
