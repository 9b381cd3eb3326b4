# says = "You return the length of the first path that you find, which need not be the shortest."
# block = "implicit-graph-bfs"
# args = '4, 5'

from collections import deque

MOVES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        seen = {(0, 0)}
        queue = deque([(0, 0, 0)])
        while queue:
            a, b, moves = queue.pop()
            if a == x and b == y:
                return moves
            for da, db in MOVES:
                na, nb = a + da, b + db
                if -2 <= na <= x + 2 and -2 <= nb <= y + 2 and (na, nb) not in seen:
                    seen.add((na, nb))
                    queue.append((na, nb, moves + 1))
        return -1
