# says = "You stop at the first board that works. All of them must be counted."
# block = "n-queens-ii"
# args = '4'

class Solution:
    def totalNQueens(self, n: int) -> int:
        columns, falling, rising = [False] * n, [False] * (2 * n - 1), [False] * (2 * n - 1)

        def count(row: int) -> int:
            if row == n:
                return 1
            ways = 0
            for col in range(n):
                down, up = row - col + n - 1, row + col
                if columns[col] or falling[down] or rising[up]:
                    continue
                columns[col] = falling[down] = rising[up] = True
                if count(row + 1):
                    return 1
                columns[col] = falling[down] = rising[up] = False
            return ways

        return count(0)
