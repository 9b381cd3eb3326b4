# says = "Some cells see their neighbours' new states. All must be judged by the old board."
# block = "game-of-life"
# args = '[[1, 1, 1]]'

class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])
        for r in range(rows):
            for c in range(columns):
                live = 0
                for nr in range(max(r - 1, 0), min(r + 2, rows)):
                    for nc in range(max(c - 1, 0), min(c + 2, columns)):
                        if nr != r or nc != c:
                            live += board[nr][nc] % 2
                board[r][c] = int(live == 3 or (live == 2 and board[r][c] == 1))
