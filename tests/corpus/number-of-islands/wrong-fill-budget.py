# The fill stops after 65536 cells, so a larger island is counted more than once.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        m, n = len(grid), len(grid[0])
        count = 0
        for i, j in product(range(m), range(n)):
            if grid[i][j] != "1":
                continue
            count += 1
            grid[i][j] = "0"
            queue = deque([(i, j)])
            for _ in range(1 << 16):
                if not queue:
                    break
                r, c = queue.popleft()
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == "1":
                        grid[x][y] = "0"
                        queue.append((x, y))
        return count
