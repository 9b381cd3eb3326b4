class Solution:
    def rotate(self, matrix):
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for r, row in enumerate(matrix):
            matrix[r] = row[::-1]
