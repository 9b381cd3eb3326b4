class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            grid[row][col] = 0
            stack, area = [(row, col)], 0
            while stack:
                r, c = stack.pop()
                area += 1
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1:
                        grid[nr][nc] = 0
                        stack.append((nr, nc))
            return area

        best = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == 1:
                    best = max(best, sink(row, col))
        return best
