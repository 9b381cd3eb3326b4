# says = """You notice the target only when a move leads to it, so you miss it when you hold it \
#   from the start."""
# block = "implicit-graph-bfs"
# args = '1, 1, 5, []'

from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        seen = set(forbidden)
        if start in seen:
            return -1
        seen.add(start)
        queue = deque([(start, 0)])
        while queue:
            x, moves = queue.popleft()
            for y in (2 * x % modulus, (3 * x + 1) % modulus):
                if y not in seen:
                    if y == target:
                        return moves + 1
                    seen.add(y)
                    queue.append((y, moves + 1))
        return -1
