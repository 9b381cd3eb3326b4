# Spreads from one rotten orange at a time, so a nearer source found later never counts.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        sources = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 2]
        minutes = 0
        for source in sources:
            queue = deque([(*source, 0)])
            while queue:
                r, c, t = queue.popleft()
                minutes = max(minutes, t)
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 1:
                        grid[x][y] = 2
                        queue.append((x, y, t + 1))
        return -1 if any(1 in row for row in grid) else minutes
