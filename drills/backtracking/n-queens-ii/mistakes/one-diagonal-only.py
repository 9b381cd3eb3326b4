# says = "You let two queens share a diagonal in one of the two directions."
# block = "place-and-undo"
# args = '3'

class Solution:
    def totalNQueens(self, n: int) -> int:
        columns, falling, rising = [False] * n, [False] * (2 * n - 1), [False] * (2 * n - 1)

        def count(row: int) -> int:
            if row == n:
                return 1
            ways = 0
            for col in range(n):
                down, up = row - col + n - 1, row + col
                if columns[col] or falling[down]:
                    continue
                columns[col] = falling[down] = rising[up] = True
                ways += count(row + 1)
                columns[col] = falling[down] = rising[up] = False
            return ways

        return count(0)
