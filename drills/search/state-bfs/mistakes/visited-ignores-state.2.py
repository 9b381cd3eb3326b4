from collections import deque


class Solution:
    def fewestStepsThroughWall(
        self, grid: list[list[int]], start: list[int], goal: list[int]
    ) -> int:
        rows, cols = len(grid), len(grid[0])
        seen = {tuple(start)}
        queue = deque([(*start, 0, 0)])
        while queue:
            r, c, crossed, steps = queue.popleft()
            if [r, c] == goal:
                return steps
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                walls = crossed + grid[nr][nc]
                if walls <= 1 and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc, walls, steps + 1))
        return -1
