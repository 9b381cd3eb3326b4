from collections import deque


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        buildings = [(r, c) for r, c in cells if grid[r][c] == 1]
        total = [[0] * cols for _ in range(rows)]
        reached = [[0] * cols for _ in range(rows)]

        for earlier, (row, col) in enumerate(buildings):
            queue = deque([(row, col, 0)])
            while queue:
                r, c, steps = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    inside = 0 <= nr < rows and 0 <= nc < cols
                    if inside and grid[nr][nc] == 0 and reached[nr][nc] == earlier:
                        reached[nr][nc] += 1
                        total[nr][nc] += steps + 1
                        queue.append((nr, nc, steps + 1))

        sites = (total[r][c] for r, c in cells if reached[r][c] == len(buildings))
        return min(sites, default=-1)
