# says = """Your time grows much faster than the grid, as it does when each wall is removed in \
#   turn. One search can try them all."""
# block = "state-bfs"

from collections import deque


class Solution:
    def fewestStepsThroughWall(
        self, grid: list[list[int]], start: list[int], goal: list[int]
    ) -> int:
        rows, cols = len(grid), len(grid[0])

        def search(removed) -> int:
            seen = {tuple(start)}
            queue = deque([(*start, 0)])
            while queue:
                r, c, steps = queue.popleft()
                if [r, c] == goal:
                    return steps
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if not (0 <= nr < rows and 0 <= nc < cols):
                        continue
                    if (grid[nr][nc] == 0 or (nr, nc) == removed) and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc, steps + 1))
            return -1

        walls = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1]
        lengths = [search(wall) for wall in [None, *walls]]
        return min((steps for steps in lengths if steps != -1), default=-1)
