from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        counts = Counter(letter for row in board for letter in row)
        if any(counts[letter] < needed for letter, needed in Counter(word).items()):
            return False
        if counts[word[-1]] < counts[word[0]]:
            word = word[::-1]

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

        return any(spells(row, col, 0) for row in range(rows) for col in range(cols))
