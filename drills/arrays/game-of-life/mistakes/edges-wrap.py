# says = "An index of -1 reads the far side of the board. The edges do not wrap round."
# block = "grid-neighbours"
# args = '[[1, 1]]'

class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])
        for r in range(rows):
            for c in range(columns):
                live = 0
                for nr in range(r - 1, min(r + 2, rows)):
                    for nc in range(c - 1, min(c + 2, columns)):
                        if nr != r or nc != c:
                            live += board[nr][nc] % 2
                # The low bit keeps the old state, and the next bit takes the new one.
                if live == 3 or (live == 2 and board[r][c] == 1):
                    board[r][c] += 2
        for row in board:
            for c in range(columns):
                row[c] //= 2
