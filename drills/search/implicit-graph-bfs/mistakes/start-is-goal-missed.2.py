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
                if y == target and y not in forbidden:
                    return moves + 1
                if y not in seen:
                    seen.add(y)
                    queue.append((y, moves + 1))
        return -1
