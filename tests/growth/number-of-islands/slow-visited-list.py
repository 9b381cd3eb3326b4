# O((m·n)²): the visited cells are kept in a list.
class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        visited = []

        def is_new_land(r, c):
            return 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1" and (r, c) not in visited

        def explore(start):
            visited.append(start)
            stack = [start]
            while stack:
                row, col = stack.pop()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    if is_new_land(r, c):
                        visited.append((r, c))
                        stack.append((r, c))

        islands = 0
        for row in range(rows):
            for col in range(cols):
                if is_new_land(row, col):
                    islands += 1
                    explore((row, col))
        return islands
