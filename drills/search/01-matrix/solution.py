from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        steps = [[-1 if cell else 0 for cell in row] for row in mat]
        queue = deque((r, c) for r in range(rows) for c in range(cols) if mat[r][c] == 0)
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and steps[nr][nc] == -1:
                    steps[nr][nc] = steps[r][c] + 1
                    queue.append((nr, nc))
        return steps
