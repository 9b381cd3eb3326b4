# says = """Your time doubles with each letter, as if the state held the set of letters used. Ask \
#   whether a shortest route would ever use one twice."""
# block = "state-bfs"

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

        best = {(0, 0, 0): 0}
        queue = deque([(0, 0, 0, 0)])
        while queue:
            r, c, used, moves = queue.popleft()
            if moves > best[r, c, used]:
                continue
            if (r, c) == (rows - 1, cols - 1):
                return moves
            cell = matrix[r][c]
            if cell.isupper():
                bit = 1 << (ord(cell) - ord("A"))
                if not used & bit:
                    for pr, pc in portals[cell]:
                        if moves < best.get((pr, pc, used | bit), inf):
                            best[pr, pc, used | bit] = moves
                            queue.appendleft((pr, pc, used | bit, moves))
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                inside = 0 <= nr < rows and 0 <= nc < cols
                if inside and matrix[nr][nc] != "#" and moves + 1 < best.get((nr, nc, used), inf):
                    best[nr, nc, used] = moves + 1
                    queue.append((nr, nc, used, moves + 1))
        return -1
