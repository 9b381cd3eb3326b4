from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def minMoves(self, matrix: list[str]) -> int:
        rows, cols = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell.isupper():
                    portals[cell].append((r, c))

        done = set()
        heap = [(0, 0, 0)]
        while heap:
            moves, r, c = heappop(heap)
            if (r, c) in done:
                continue
            done.add((r, c))
            if (r, c) == (rows - 1, cols - 1):
                return moves
            for pr, pc in portals.pop(matrix[r][c], ()):
                heappush(heap, (moves, pr, pc))
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                inside = 0 <= nr < rows and 0 <= nc < cols
                if inside and matrix[nr][nc] != "#" and (nr, nc) not in done:
                    heappush(heap, (moves + 1, nr, nc))
        return -1
