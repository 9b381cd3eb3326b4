# says = "Rows have become columns, but in mirror image. One reflection is not yet a turn."
# block = "rotate-image"
# args = '[[1, 2], [3, 4]]'

class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
