# says = """Your count goes up for every number that leaves the queue. Numbers that are equally \
#   far from the start share one count."""
# block = "implicit-graph-bfs"
# args = '1, 4, 10, []'

from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        seen = set(forbidden)
        if start in seen:
            return -1
        seen.add(start)
        queue = deque([start])
        moves = 0
        while queue:
            x = queue.popleft()
            if x == target:
                return moves
            for y in (2 * x % modulus, (3 * x + 1) % modulus):
                if y not in seen:
                    seen.add(y)
                    queue.append(y)
            moves += 1
        return -1
