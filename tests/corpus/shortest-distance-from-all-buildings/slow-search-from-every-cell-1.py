class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        buildings = sum(row.count(1) for row in grid)

        def cost(sr, sc):
            seen = {(sr, sc)}
            queue = deque([(sr, sc, 0)])
            total = found = 0
            while queue and found < buildings:
                r, c, d = queue.popleft()
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in seen:
                        seen.add((x, y))
                        if grid[x][y] == 1:
                            found += 1
                            total += d + 1
                        elif grid[x][y] == 0:
                            queue.append((x, y, d + 1))
            return total if found == buildings else inf

        sites = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 0]
        best = min((cost(r, c) for r, c in sites), default=inf)
        return -1 if best == inf else best
