# says = """Your search does far more than a fixed amount of work per cell. Can a cell be queued \
#   twice, and how long does it take to ask whether one has been seen?"""
# block = "grid-bfs"

from collections import deque


class Solution:
    def fewestSteps(self, grid: list[list[int]], start: list[int], goal: list[int]) -> int:
        rows, cols = len(grid), len(grid[0])
        seen = [tuple(start)]
        queue = deque([(*start, 0)])
        while queue:
            r, c, steps = queue.popleft()
            if [r, c] == goal:
                return steps
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 0 and (nr, nc) not in seen:
                    seen.append((nr, nc))
                    queue.append((nr, nc, steps + 1))
        return -1
