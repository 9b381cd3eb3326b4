# says = "You start a new search from every cell. They cross the same ground again and again."
# block = "multi-source-bfs"

from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])

        def nearest(row: int, col: int) -> int:
            queue, seen = deque([(row, col, 0)]), {(row, col)}
            while True:
                r, c, steps = queue.popleft()
                if mat[r][c] == 0:
                    return steps
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc, steps + 1))

        return [[nearest(r, c) for c in range(cols)] for r in range(rows)]
