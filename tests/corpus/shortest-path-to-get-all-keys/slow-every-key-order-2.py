class Solution:
    def shortestPathAllKeys(self, grid):
        self.grid = grid
        flat = "".join(grid)
        start = divmod(flat.index("@"), len(grid[0]))
        best = self.collect(start, {ch for ch in flat if ch.islower()})
        return best if best < math.inf else -1

    def collect(self, pos, missing):
        if not missing:
            return 0
        best = math.inf
        for key in missing:
            found = self.walk(pos, key, missing)
            if found:
                best = min(best, found[1] + self.collect(found[0], missing - {key}))
        return best

    def walk(self, pos, key, missing):
        grid = self.grid
        blocked = {"#"} | {k.upper() for k in missing}
        seen = [[False] * len(row) for row in grid]
        level, steps = [pos], 0
        while level:
            following = []
            for r, c in level:
                if grid[r][c] == key:
                    return (r, c), steps
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    inside = 0 <= x < len(grid) and 0 <= y < len(grid[0])
                    if inside and not seen[x][y] and grid[x][y] not in blocked:
                        seen[x][y] = True
                        following.append((x, y))
            level, steps = following, steps + 1
        return None
