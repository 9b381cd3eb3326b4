class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        top = matrix[0]
        clear_top = 0 in top
        for row in matrix:
            for c, cell in enumerate(row):
                if cell == 0:
                    top[c] = 0
        for r in range(1, len(matrix)):
            clear_row = 0 in matrix[r]
            for c, mark in enumerate(top):
                if clear_row or mark == 0:
                    matrix[r][c] = 0
        if clear_top:
            for c in range(len(top)):
                top[c] = 0
