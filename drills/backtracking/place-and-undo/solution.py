class Solution:
    def countPlacements(self, board: list[list[str]]) -> int:
        n = len(board)
        columns, diagonals = [False] * n, [False] * (2 * n - 1)

        def place(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for col in range(n):
                diagonal = row - col + n - 1
                if board[row][col] == "#" or columns[col] or diagonals[diagonal]:
                    continue
                columns[col] = diagonals[diagonal] = True
                count += place(row + 1)
                columns[col] = diagonals[diagonal] = False
            return count

        return place(0)
