class Solution:
    def transposeInPlace(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix)):
            for c in range(r):
                matrix[c][r] = matrix[r][c]
                matrix[r][c] = matrix[c][r]
