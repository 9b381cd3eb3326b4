class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, columns, boxes = ([[False] * 10 for _ in range(9)] for _ in range(3))
        empty = []
        for row in range(9):
            for col in range(9):
                box = row // 3 * 3 + col // 3
                if board[row][col] == ".":
                    empty.append((row, col, box))
                else:
                    digit = int(board[row][col])
                    rows[row][digit] = columns[col][digit] = boxes[box][digit] = True

        def fill(index: int) -> bool:
            if index == len(empty):
                return True
            row, col, box = empty[index]
            for digit in range(1, 10):
                if rows[row][digit] or columns[col][digit] or boxes[box][digit]:
                    continue
                board[row][col] = str(digit)
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = True
                if fill(index + 1):
                    return True
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = False
            return False

        fill(0)
