# O(modulus·f) for f forbidden numbers: searches their list at each move.
from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        if start in forbidden:
            return -1
        moves = {start: 0}
        queue = deque([start])
        while queue:
            x = queue.popleft()
            if x == target:
                return moves[x]
            for y in (2 * x % modulus, (3 * x + 1) % modulus):
                if y not in moves and y not in forbidden:
                    moves[y] = moves[x] + 1
                    queue.append(y)
        return -1
