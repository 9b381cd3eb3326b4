# says = "You measure straight to the food, as if there were no obstacles."
# block = "grid-bfs"
# args = '[["*","X","#"]]'

class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        row, col = next((r, c) for r, c in cells if grid[r][c] == "*")
        return min((abs(r - row) + abs(c - col) for r, c in cells if grid[r][c] == "#"), default=-1)
