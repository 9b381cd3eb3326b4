# says = """Each number costs you more as the input grows. Asking whether one is forbidden or seen \
#   should take constant time, and so should taking one from the queue."""
# block = "implicit-graph-bfs"

from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        seen = list(forbidden)
        if start in seen:
            return -1
        seen.append(start)
        queue = deque([(start, 0)])
        while queue:
            x, moves = queue.popleft()
            if x == target:
                return moves
            for y in (2 * x % modulus, (3 * x + 1) % modulus):
                if y not in seen:
                    seen.append(y)
                    queue.append((y, moves + 1))
        return -1
