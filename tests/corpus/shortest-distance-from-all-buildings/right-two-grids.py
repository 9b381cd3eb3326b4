class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        total = [[0] * n for _ in range(m)]
        reach = [[0] * n for _ in range(m)]
        homes = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1]
        for hr, hc in homes:
            seen = {(hr, hc)}
            queue = deque([(hr, hc, 0)])
            while queue:
                r, c, d = queue.popleft()
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    inside = 0 <= x < m and 0 <= y < n
                    if inside and grid[x][y] == 0 and (x, y) not in seen:
                        seen.add((x, y))
                        total[x][y] += d + 1
                        reach[x][y] += 1
                        queue.append((x, y, d + 1))
        best = inf
        for r in range(m):
            for c in range(n):
                if grid[r][c] == 0 and reach[r][c] == len(homes):
                    best = min(best, total[r][c])
        return -1 if best == inf else best
