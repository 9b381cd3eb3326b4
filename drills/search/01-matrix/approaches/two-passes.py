class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        steps = [[cell * (rows + cols) for cell in row] for row in mat]
        for r in range(rows):
            for c in range(cols):
                if r > 0:
                    steps[r][c] = min(steps[r][c], steps[r - 1][c] + 1)
                if c > 0:
                    steps[r][c] = min(steps[r][c], steps[r][c - 1] + 1)
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                if r + 1 < rows:
                    steps[r][c] = min(steps[r][c], steps[r + 1][c] + 1)
                if c + 1 < cols:
                    steps[r][c] = min(steps[r][c], steps[r][c + 1] + 1)
        return steps
