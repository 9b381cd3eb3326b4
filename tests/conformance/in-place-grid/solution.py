class Solution:
    def addInto(self, amount, grid):
        for row in grid:
            row[:] = [value + amount for value in row]
