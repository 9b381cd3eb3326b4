# says = "A zero in the top row does not clear that row."
# block = "set-matrix-zeroes"
# args = '[[0, 1]]'

class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        for row in matrix:
            for c, cell in enumerate(row):
                if cell == 0:
                    top[c] = 0
        for r in range(1, len(matrix)):
            clear_row = 0 in matrix[r]
            for c, mark in enumerate(top):
                if clear_row or mark == 0:
                    matrix[r][c] = 0
