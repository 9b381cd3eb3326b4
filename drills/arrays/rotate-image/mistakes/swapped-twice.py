# says = """The matrix is only mirrored from left to right. A pair that is swapped twice ends \
#   where it began."""
# block = "matrix-transform"
# args = '[[1, 2], [3, 4]]'

class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(len(matrix)):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for row in matrix:
            row.reverse()
