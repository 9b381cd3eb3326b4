# says = """One source spreads all the way before the next begins, and claims cells that are \
#   nearer to another."""
# block = "multi-source-bfs"
# args = '[[0, 0, 0, 0]], [[0, 0], [0, 3]]'

from collections import deque


class Solution:
    def stepsToNearest(self, grid: list[list[int]], sources: list[list[int]]) -> list[list[int]]:
        rows, cols = len(grid), len(grid[0])
        steps = [[-1] * cols for _ in range(rows)]
        for r, c in sources:
            steps[r][c] = 0
            queue = deque([(r, c)])
            while queue:
                r, c = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    inside = 0 <= nr < rows and 0 <= nc < cols
                    if inside and grid[nr][nc] == 0 and steps[nr][nc] < 0:
                        steps[nr][nc] = steps[r][c] + 1
                        queue.append((nr, nc))
        return steps
