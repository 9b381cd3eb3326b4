# says = "You compare every row with every column, value by value."
# block = "group-by-key"

class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        n = len(grid)
        pairs = 0
        for row in grid:
            for c in range(n):
                pairs += all(row[i] == grid[i][c] for i in range(n))
        return pairs
