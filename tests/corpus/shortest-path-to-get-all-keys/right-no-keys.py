# The goal is tested only on picking up a key, so a grid without keys gives -1.
class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        m, n = len(grid), len(grid[0])
        goal = 0
        for r in range(m):
            for c in range(n):
                if grid[r][c] == "@":
                    sr, sc = r, c
                elif grid[r][c].islower():
                    goal |= 1 << (ord(grid[r][c]) - ord("a"))
        queue = deque([(sr, sc, 0, 0)])
        seen = {(sr, sc, 0)}
        while queue:
            r, c, mask, steps = queue.popleft()
            for dr, dc in pairwise((-1, 0, 1, 0, -1)):
                nr, nc = r + dr, c + dc
                if not (0 <= nr < m and 0 <= nc < n) or grid[nr][nc] == "#":
                    continue
                ch = grid[nr][nc]
                if ch in "ABCDEF" and not mask >> (ord(ch) - ord("A")) & 1:
                    continue
                held = mask
                if ch in "abcdef":
                    held |= 1 << (ord(ch) - ord("a"))
                    if held == goal:
                        return steps + 1
                if (nr, nc, held) not in seen:
                    seen.add((nr, nc, held))
                    queue.append((nr, nc, held, steps + 1))
        return -1
