# Always walks to the nearest key, which is not always the best order.
class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        flat = "".join(grid)
        missing = {ch for ch in flat if ch.islower()}

        def nearest(start):
            dist = {start: 0}
            queue = deque([start])
            while queue:
                r, c = queue.popleft()
                if grid[r][c] in missing:
                    return (r, c), dist[r, c]
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in dist:
                        ch = grid[x][y]
                        if ch == "#" or (ch.isupper() and ch.lower() in missing):
                            continue
                        dist[x, y] = dist[r, c] + 1
                        queue.append((x, y))
            return None, -1

        pos, total = divmod(flat.index("@"), n), 0
        while missing:
            pos, steps = nearest(pos)
            if pos is None:
                return -1
            total += steps
            missing.remove(grid[pos[0]][pos[1]])
        return total
