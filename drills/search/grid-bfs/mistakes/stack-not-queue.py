# says = """You find a way, but not always the shortest: your search goes on from the newest cell \
#   while nearer ones still wait."""
# block = "grid-bfs"
# args = '[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [0, 0], [2, 0]'

from collections import deque


class Solution:
    def fewestSteps(self, grid: list[list[int]], start: list[int], goal: list[int]) -> int:
        rows, cols = len(grid), len(grid[0])
        steps = [[-1] * cols for _ in range(rows)]
        steps[start[0]][start[1]] = 0
        queue = deque([start])
        while queue:
            r, c = queue.pop()
            if [r, c] == goal:
                return steps[r][c]
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 0 and steps[nr][nc] < 0:
                    steps[nr][nc] = steps[r][c] + 1
                    queue.append((nr, nc))
        return -1
