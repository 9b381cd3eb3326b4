# says = "You miss a digit that occurs twice in a column."
# block = "valid-sudoku"
# args = '[["1",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],[".",".",".",".",".",".",".",".","."],["1",".",".",".",".",".",".",".","."]]'

class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows = [set() for _ in range(9)]
        boxes = [set() for _ in range(9)]
        for r, row in enumerate(board):
            for c, digit in enumerate(row):
                if digit == ".":
                    continue
                box = r // 3 * 3 + c // 3
                for seen in (rows[r], boxes[box]):
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
