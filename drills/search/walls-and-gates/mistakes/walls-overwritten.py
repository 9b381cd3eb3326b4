# says = "You treat walls as rooms."
# block = "walls-and-gates"
# args = '[[0, -1, 2147483647]]'

from collections import deque

EMPTY = 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        queue = deque(gates)
        while queue:
            r, c = queue.popleft()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and rooms[nr][nc] in (EMPTY, -1):
                    rooms[nr][nc] = rooms[r][c] + 1
                    queue.append((nr, nc))
