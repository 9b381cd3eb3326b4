# says = "You search the board again for each word. Words that start alike can share one search."
# block = "trie-nodes"

class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, cols = len(board), len(board[0])

        def spells(row: int, col: int, rest: str) -> bool:
            if not rest:
                return True
            if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != rest[0]:
                return False
            board[row][col] = "#"
            neighbours = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            found = any(spells(r, c, rest[1:]) for r, c in neighbours)
            board[row][col] = rest[0]
            return found

        cells = [(row, col) for row in range(rows) for col in range(cols)]
        return [word for word in words if any(spells(row, col, word) for row, col in cells)]
