# says = "The board ends as it began. Once it is solved, do your calls still undo their choices?"
# block = "place-and-undo"
# args = '[["6","5","2","9","8","3","4","1","7"],["7","8","1","6","2","4","5","3","."],["9","3","4","7","5","1","2","6","8"],["8","4","7","3","6","9","1","5","2"],["1","2","5","8","4","7","3","9","6"],["3","9","6","5","1","2","7","8","4"],["2","6","8","4","3","5","9","7","1"],["4",".","3","1","9","6","8","2","5"],["5","1","9","2","7","8","6","4","3"]]'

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
                fill(index + 1)
                board[row][col] = "."
                rows[row][digit] = columns[col][digit] = boxes[box][digit] = False
            return False

        fill(0)
