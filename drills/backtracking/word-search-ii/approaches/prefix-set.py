class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
        missing = set(words)
        rows, cols = len(board), len(board[0])
        found = []

        def explore(row: int, col: int, text: str) -> None:
            if text in missing:
                missing.remove(text)
                found.append(text)
            board[row][col] = "#"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and text + board[r][c] in prefixes:
                    explore(r, c, text + board[r][c])
            board[row][col] = text[-1]

        for row in range(rows):
            for col in range(cols):
                explore(row, col, board[row][col])
        return found
