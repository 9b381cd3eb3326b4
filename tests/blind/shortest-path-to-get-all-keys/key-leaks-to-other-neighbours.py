from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        m, n = len(grid), len(grid[0])
        cells = "".join(grid)
        goal = (1 << sum(ch.islower() for ch in cells)) - 1
        row, col = divmod(cells.index("@"), n)
        queue = deque([(row, col, 0, 0)])
        seen = {(row, col, 0)}
        while queue:
            r, c, mask, moves = queue.popleft()
            if mask == goal:
                return moves
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= x < m and 0 <= y < n) or grid[x][y] == "#":
                    continue
                ch = grid[x][y]
                if ch.isupper() and not mask & (1 << (ord(ch) - ord("A"))):
                    continue
                if ch.islower():
                    mask |= 1 << (ord(ch) - ord("a"))
                if (x, y, mask) not in seen:
                    seen.add((x, y, mask))
                    queue.append((x, y, mask, moves + 1))
        return -1
