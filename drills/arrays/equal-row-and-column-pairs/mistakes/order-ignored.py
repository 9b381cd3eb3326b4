# says = "A row and a column must have their values in the same order."
# block = "equal-row-and-column-pairs"
# args = '[[1, 2], [2, 1]]'

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(tuple(sorted(row)) for row in grid)
        return sum(rows[tuple(sorted(column))] for column in zip(*grid))
