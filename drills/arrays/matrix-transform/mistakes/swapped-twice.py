# says = """The matrix comes back unchanged. Either each pair is swapped twice, or you changed a \
#   copy."""
# block = "matrix-transform"
# args = '[[1, 2], [3, 4]]'

class Solution:
    def transposeInPlace(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(len(matrix)):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
