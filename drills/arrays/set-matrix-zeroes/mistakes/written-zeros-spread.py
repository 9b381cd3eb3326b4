# says = "Zeros that you wrote are taken for original ones, and clear further rows or columns."
# block = "matrix-transform"
# args = '[[0, 1], [1, 1]]'

class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        clear_top = 0 in top
        for row in matrix:
            for c, cell in enumerate(row):
                if cell == 0:
                    top[c] = 0
        for r in range(1, len(matrix)):
            for c, mark in enumerate(top):
                if mark == 0:
                    matrix[r][c] = 0
            if 0 in matrix[r]:
                matrix[r] = [0] * len(top)
        if clear_top:
            top[:] = [0] * len(top)
