class Solution:
    def transposeLetters(self, grid):
        return [list(column) for column in zip(*grid)]
