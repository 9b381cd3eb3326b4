# says = """You choose a cell that some building cannot reach. Its total is low only because that \
#   building added nothing to it."""
# block = "distance-accumulator"
# args = '[[0, 1, 0, 1]]'

from collections import deque


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        buildings = [(r, c) for r, c in cells if grid[r][c] == 1]
        total = [[0] * cols for _ in range(rows)]
        reached = [[0] * cols for _ in range(rows)]

        for row, col in buildings:
            seen = [[False] * cols for _ in range(rows)]
            queue = deque([(row, col, 0)])
            while queue:
                r, c, steps = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    inside = 0 <= nr < rows and 0 <= nc < cols
                    if inside and grid[nr][nc] == 0 and not seen[nr][nc]:
                        seen[nr][nc] = True
                        total[nr][nc] += steps + 1
                        reached[nr][nc] += 1
                        queue.append((nr, nc, steps + 1))

        sites = (total[r][c] for r, c in cells if reached[r][c] > 0)
        return min(sites, default=-1)
