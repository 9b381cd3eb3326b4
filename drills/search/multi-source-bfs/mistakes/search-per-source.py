# says = """Your time grows with the number of sources as well as the number of cells. One search \
#   is enough for all of them."""
# block = "multi-source-bfs"

from collections import deque


class Solution:
    def stepsToNearest(self, grid: list[list[int]], sources: list[list[int]]) -> list[list[int]]:
        rows, cols = len(grid), len(grid[0])

        def steps_from(row: int, col: int) -> list[list[int]]:
            steps = [[-1] * cols for _ in range(rows)]
            steps[row][col] = 0
            queue = deque([(row, col)])
            while queue:
                r, c = queue.popleft()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    inside = 0 <= nr < rows and 0 <= nc < cols
                    if inside and grid[nr][nc] == 0 and steps[nr][nc] < 0:
                        steps[nr][nc] = steps[r][c] + 1
                        queue.append((nr, nc))
            return steps

        nearest = [[-1] * cols for _ in range(rows)]
        for source in sources:
            for r, row in enumerate(steps_from(*source)):
                for c, steps in enumerate(row):
                    if steps >= 0 and (nearest[r][c] < 0 or steps < nearest[r][c]):
                        nearest[r][c] = steps
        return nearest
