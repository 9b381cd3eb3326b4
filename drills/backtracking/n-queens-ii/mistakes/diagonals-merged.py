# says = "You treat two different diagonals as one, and so refuse cells that are safe."
# block = "place-and-undo"
# args = '5'

class Solution:
    def totalNQueens(self, n: int) -> int:
        columns, falling, rising = [False] * n, [False] * (2 * n - 1), [False] * (2 * n - 1)

        def count(row: int) -> int:
            if row == n:
                return 1
            ways = 0
            for col in range(n):
                down, up = abs(row - col), row + col
                if columns[col] or falling[down] or rising[up]:
                    continue
                columns[col] = falling[down] = rising[up] = True
                ways += count(row + 1)
                columns[col] = falling[down] = rising[up] = False
            return ways

        return count(0)
