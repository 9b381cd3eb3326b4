# says = """You give up after the first cell that holds the first letter. The word may start at \
#   another."""
# block = "word-search"
# args = '[["a", "x", "a", "b"]], "ab"'

class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def spells(row: int, col: int, index: int) -> bool:
            if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][col] = "#"
            sides = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            found = any(spells(r, c, index + 1) for r, c in sides)
            board[row][col] = word[index]
            return found

        for row in range(rows):
            for col in range(cols):
                if board[row][col] == word[0]:
                    return spells(row, col, 0)
        return False
