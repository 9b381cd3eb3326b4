# says = "You treat a diagonal above the main one and its mirror image below as the same diagonal."
# block = "place-and-undo"
# args = '[[".", "."], [".", "."]]'

class Solution:
    def countPlacements(self, board: list[list[str]]) -> int:
        n = len(board)
        columns, diagonals = [False] * n, [False] * (2 * n - 1)

        def place(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for col in range(n):
                diagonal = abs(row - col)
                if board[row][col] == "#" or columns[col] or diagonals[diagonal]:
                    continue
                columns[col] = diagonals[diagonal] = True
                count += place(row + 1)
                columns[col] = diagonals[diagonal] = False
            return count

        return place(0)
