# says = "One half of the matrix is lost. A cell is overwritten before its value has moved."
# block = "matrix-transform"
# args = '[[1, 2], [3, 4]]'

class Solution:
    def transposeInPlace(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c] = matrix[c][r]
                matrix[c][r] = matrix[r][c]
