# says = "Your routes never go through a wall, though one crossing is allowed."
# block = "state-bfs"
# args = '[[0, 1, 0]], [0, 0], [0, 2]'

from collections import deque


class Solution:
    def fewestStepsThroughWall(
        self, grid: list[list[int]], start: list[int], goal: list[int]
    ) -> int:
        rows, cols = len(grid), len(grid[0])
        seen = {(*start, 0)}
        queue = deque([(*start, 0, 0)])
        while queue:
            r, c, crossed, steps = queue.popleft()
            if [r, c] == goal:
                return steps
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols):
                    continue
                walls = crossed + grid[nr][nc]
                if walls < 1 and (nr, nc, walls) not in seen:
                    seen.add((nr, nc, walls))
                    queue.append((nr, nc, walls, steps + 1))
        return -1
