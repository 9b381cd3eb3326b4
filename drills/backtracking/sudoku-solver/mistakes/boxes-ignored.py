# says = "Your rows and columns are right, but a digit repeats within a box."
# block = "sudoku-solver"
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
                if rows[row][digit] or columns[col][digit]:
                    continue
                board[row][col] = str(digit)
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = True
                if fill(index + 1):
                    return True
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = False
            return False

        fill(0)
