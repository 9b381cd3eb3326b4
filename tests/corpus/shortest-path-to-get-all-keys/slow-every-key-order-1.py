class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        where = {grid[r][c]: (r, c) for r in range(m) for c in range(n)}
        keys = sorted(ch for ch in where if ch.islower())

        def leg(source, target, held):
            queue = deque([(*where[source], 0)])
            seen = {where[source]}
            while queue:
                r, c, d = queue.popleft()
                if grid[r][c] == target:
                    return d
                for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in seen:
                        ch = grid[x][y]
                        if ch == "#" or (ch.isupper() and ch.lower() not in held):
                            continue
                        seen.add((x, y))
                        queue.append((x, y, d + 1))
            return inf

        best = inf
        for order in itertools.permutations(keys):
            total = 0
            for i, (source, target) in enumerate(pairwise(("@", *order))):
                total += leg(source, target, order[:i])
                if total == inf:
                    break
            best = min(best, total)
        return -1 if best == inf else best
