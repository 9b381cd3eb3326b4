class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        columns, falling, rising = [False] * n, [False] * (2 * n - 1), [False] * (2 * n - 1)
        boards, rows = [], []

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for col in range(n):
                down, up = row - col + n - 1, row + col
                if columns[col] or falling[down] or rising[up]:
                    continue
                columns[col] = falling[down] = rising[up] = True
                rows.append("." * col + "Q" + "." * (n - 1 - col))
                place(row + 1)
                rows.pop()
                columns[col] = falling[down] = rising[up] = False

        place(0)
        return boards
