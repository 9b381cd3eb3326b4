# says = "Every row of your answer is the same: your rows are one list, many times over."
# block = "multi-source-bfs"
# args = '[[0], [0]], [[0, 0]]'

from collections import deque


class Solution:
    def stepsToNearest(self, grid: list[list[int]], sources: list[list[int]]) -> list[list[int]]:
        rows, cols = len(grid), len(grid[0])
        steps = [[-1] * cols] * rows
        for r, c in sources:
            steps[r][c] = 0
        queue = deque(sources)
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 0 and steps[nr][nc] < 0:
                    steps[nr][nc] = steps[r][c] + 1
                    queue.append((nr, nc))
        return steps
