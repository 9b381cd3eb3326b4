class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zero_rows, zero_cols = set(), set()
        for r, row in enumerate(matrix):
            for c, cell in enumerate(row):
                if cell == 0:
                    zero_rows.add(r)
                    zero_cols.add(c)
        for r, row in enumerate(matrix):
            for c in range(len(row)):
                if r in zero_rows or c in zero_cols:
                    row[c] = 0
