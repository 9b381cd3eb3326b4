# says = "You grow a new square from every cell, and so check the same cells again and again."
# block = "grid-dp"

class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        best = 0
        for r in range(rows):
            for c in range(columns):
                side = 0
                while r + side < rows and c + side < columns:
                    edge = range(side + 1)
                    if any("0" in (matrix[r + side][c + i], matrix[r + i][c + side]) for i in edge):
                        break
                    side += 1
                best = max(best, side)
        return best * best
