# says = """Your time grows with the square of the number of cells. Distance is the same both \
#   ways, and there are far fewer sources than cells."""
# block = "distance-accumulator"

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

        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 0:
                    steps = steps_from(row, col)
                    for r, c in sources:
                        if steps[r][c] >= 0:
                            total[row][col] += steps[r][c]
                            reached[row][col] += 1
