# says = """You keep the first digit that fits a cell, and get stuck later. A digit can fit \
#   now and still be wrong."""
# block = "place-and-undo"
# args = '[["6",".","3","8","1",".",".","4","."],[".",".",".","9","6","2","3",".","7"],[".","2",".",".",".",".",".",".","8"],[".","7","6","5","8","3","4","9","."],["4","3",".","6","2",".",".",".","1"],[".","8",".","1",".",".",".",".","."],[".","1",".","7",".",".",".","2","6"],["9",".",".","3",".",".","7",".","."],[".",".",".",".",".","6",".",".","."]]'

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
                return fill(index + 1)
            return False

        fill(0)
