# says = """Only the sources' own cells are wrong. Each source reaches itself exactly once, in 0 \
#   steps."""
# block = "distance-accumulator"
# args = '[[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]]'

from collections import deque


class Solution:
    def accumulateDistances(
        self,
        grid: list[list[int]],
        sources: list[list[int]],
        total: list[list[int]],
        reached: list[list[int]],
    ) -> None:
        rows, cols = len(grid), len(grid[0])
        for source in sources:
            steps = [[-1] * cols for _ in range(rows)]
            steps[source[0]][source[1]] = 0
            queue = deque([source])
            while queue:
                r, c = queue.popleft()
                total[r][c] += steps[r][c]
                reached[r][c] += 1
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    inside = 0 <= nr < rows and 0 <= nc < cols
                    if inside and grid[nr][nc] == 0 and steps[nr][nc] <= 0:
                        steps[nr][nc] = steps[r][c] + 1
                        queue.append((nr, nc))
