class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, columns, boxes = ([set("123456789") for _ in range(9)] for _ in range(3))
        empty = {}
        for row in range(9):
            for col in range(9):
                unused = rows[row], columns[col], boxes[row // 3 * 3 + col // 3]
                if board[row][col] == ".":
                    empty[row, col] = unused
                for digits in unused:
                    digits.discard(board[row][col])

        def fill() -> bool:
            if not empty:
                return True
            row, col = min(empty, key=lambda cell: len(set.intersection(*empty[cell])))
            unused = empty.pop((row, col))
            for digit in set.intersection(*unused):
                board[row][col] = digit
                for digits in unused:
                    digits.remove(digit)
                if fill():
                    return True
                for digits in unused:
                    digits.add(digit)
            empty[row, col] = unused
            return False

        fill()
