from collections import deque


class Solution:
    def fewestMoves(self, start: int, target: int, modulus: int, forbidden: list[int]) -> int:
        if start == target:
            return 0
        seen = set(forbidden)
        if start in seen:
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
