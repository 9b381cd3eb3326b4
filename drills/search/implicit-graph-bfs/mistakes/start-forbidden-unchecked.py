# says = "You test each number that a move leads to, but one number is held without any move."
# block = "implicit-graph-bfs"
# args = '1, 2, 5, [1]'

from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        seen = set(forbidden)
        seen.add(start)
        queue = deque([(start, 0)])
        while queue:
            x, moves = queue.popleft()
            if x == target:
                return moves
            for y in (2 * x % modulus, (3 * x + 1) % modulus):
                if y not in seen:
                    seen.add(y)
                    queue.append((y, moves + 1))
        return -1
