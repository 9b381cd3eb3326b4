# says = """You keep the knight between the start and the target. Some best paths step outside \
#   that rectangle."""
# block = "minimum-knight-moves"
# args = '1, 1'

from collections import deque

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        seen = {(0, 0)}
        queue = deque([(0, 0, 0)])
        while queue:
            a, b, moves = queue.popleft()
            if a == x and b == y:
                return moves
            for da, db in MOVES:
                na, nb = a + da, b + db
                if 0 <= na <= x and 0 <= nb <= y and (na, nb) not in seen:
                    seen.add((na, nb))
                    queue.append((na, nb, moves + 1))
        return -1
