# says = """You give a time although some orange never rots. When the search ends, it may not have \
#   reached them all."""
# block = "rotting-oranges"
# args = '[[2, 1, 0, 1]]'

from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        fresh = sum(row.count(1) for row in grid)
        queue = deque(
            (r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 2
        )

        minutes = 0
        while fresh and queue:
            for _ in range(len(queue)):
                r, c = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1:
                        grid[nr][nc] = 2
                        fresh -= 1
                        queue.append((nr, nc))
            minutes += 1
        return minutes
