# says = "Your key is the same for different lists, such as 1, 11 and 11, 1."
# block = "group-by-key"
# args = '[[11, 1], [1, 11]]'

from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter("".join(map(str, row)) for row in grid)
        return sum(rows["".join(map(str, column))] for column in zip(*grid))
