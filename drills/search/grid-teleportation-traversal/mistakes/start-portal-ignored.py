# says = """You miss a portal on the very first cell. You stand on it without ever having stepped \
#   onto it."""
# block = "grid-teleportation-traversal"
# args = '["A#A"]'

from collections import defaultdict, deque
from math import inf


class Solution:
    def minMoves(self, matrix: list[str]) -> int:
        rows, cols = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell.isupper():
                    portals[cell].append((r, c))

        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0
        queue = deque([(0, 0, 0)])
        while queue:
            r, c, moves = queue.popleft()
            if moves > best[r][c]:
                continue
            if (r, c) == (rows - 1, cols - 1):
                return moves
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                inside = 0 <= nr < rows and 0 <= nc < cols
                if inside and matrix[nr][nc] != "#" and moves + 1 < best[nr][nc]:
                    best[nr][nc] = moves + 1
                    queue.append((nr, nc, moves + 1))
                    for pr, pc in portals.pop(matrix[nr][nc], ()):
                        if moves + 1 < best[pr][pc]:
                            best[pr][pc] = moves + 1
                            queue.append((pr, pc, moves + 1))
        return -1
