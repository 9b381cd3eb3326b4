# says = "Your path uses a cell more than once."
# block = "grid-backtracking"
# args = '[["a", "b"]], "aba"'

class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def spells(row: int, col: int, index: int) -> bool:
            if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            sides = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            found = any(spells(r, c, index + 1) for r, c in sides)
            return found

        return any(spells(row, col, 0) for row in range(rows) for col in range(cols))
