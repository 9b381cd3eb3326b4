# says = """Your search steps onto forbidden numbers. They are out of bounds everywhere on the \
#   way, and as the target too."""
# block = "implicit-graph-bfs"
# args = '1, 2, 5, [2]'

from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        seen = set()
        if start in forbidden:
            return -1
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
