from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        m, n = len(grid), len(grid[0])
        total = sum(ch.islower() for row in grid for ch in row)
        start = divmod("".join(grid).index("@"), n)
        queue = deque([(*start, set(), 0)])
        seen = {start}
        while queue:
            r, c, keys, moves = queue.popleft()
            if len(keys) == total:
                return moves
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= x < m and 0 <= y < n) or (x, y) in seen:
                    continue
                ch = grid[x][y]
                if ch == "#" or (ch.isupper() and ch.lower() not in keys):
                    continue
                seen.add((x, y))
                held = keys | {ch} if ch.islower() else keys
                queue.append((x, y, held, moves + 1))
        return -1
