# says = "A column makes a pair with every row that equals it, and there may be several."
# block = "group-by-key"
# args = '[[1, 1], [1, 1]]'

class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = {tuple(row) for row in grid}
        return sum(column in rows for column in zip(*grid))
