# says = """Your time grows as if you ran a search from every empty cell. A walk is as long from \
#   either end, and here the buildings are few."""
# block = "distance-accumulator"

from collections import deque


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        buildings = [(r, c) for r, c in cells if grid[r][c] == 1]
        sites = []

        for row, col in cells:
            if grid[row][col] != 0:
                continue
            total = reached = 0
            seen = [[False] * cols for _ in range(rows)]
            seen[row][col] = True
            queue = deque([(row, col, 0)])
            while queue:
                r, c, steps = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and not seen[nr][nc]:
                        seen[nr][nc] = True
                        if grid[nr][nc] == 0:
                            queue.append((nr, nc, steps + 1))
                        elif grid[nr][nc] == 1:
                            total += steps + 1
                            reached += 1
            if reached == len(buildings):
                sites.append(total)

        return min(sites, default=-1)
