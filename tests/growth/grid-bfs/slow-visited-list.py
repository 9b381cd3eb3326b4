# O((m·n)²): the visited cells are kept in a list.
from collections import deque


class Solution:
    def fewestSteps(self, grid: list[list[int]], start: list[int], goal: list[int]) -> int:
        rows, cols = len(grid), len(grid[0])
        visited = [(start[0], start[1])]
        queue = deque([(start[0], start[1], 0)])
        while queue:
            row, col, steps = queue.popleft()
            if row == goal[0] and col == goal[1]:
                return steps
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0 and (r, c) not in visited:
                    visited.append((r, c))
                    queue.append((r, c, steps + 1))
        return -1
