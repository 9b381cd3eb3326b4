class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        side = [[0] * (columns + 1) for _ in range(rows + 1)]
        best = 0
        for r in range(rows):
            for c in range(columns):
                if matrix[r][c] == "1":
                    side[r + 1][c + 1] = 1 + min(side[r][c], side[r][c + 1], side[r + 1][c])
                    best = max(best, side[r + 1][c + 1])
        return best * best
