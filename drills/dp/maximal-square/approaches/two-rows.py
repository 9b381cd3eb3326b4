class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        above = [0] * (len(matrix[0]) + 1)
        best = 0
        for cells in matrix:
            row = [0]
            for c, cell in enumerate(cells):
                row.append(1 + min(above[c], above[c + 1], row[c]) if cell == "1" else 0)
            best = max(best, *row)
            above = row
        return best * best
