# says = "You miss the exits in the last row and the last column."
# block = "grid-neighbours"
# args = '[["+","+","+"],["+",".","."],["+","+","+"]], [1,1]'

from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        r, c = entrance
        maze[r][c] = "+"
        queue = deque([(r, c, 0)])
        while queue:
            r, c, steps = queue.popleft()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == ".":
                    if nr in (0, rows) or nc in (0, cols):
                        return steps + 1
                    maze[nr][nc] = "+"
                    queue.append((nr, nc, steps + 1))
        return -1
