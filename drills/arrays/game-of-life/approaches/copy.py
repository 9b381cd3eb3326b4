class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        old = [row[:] for row in board]
        for r, row in enumerate(board):
            for c in range(len(row)):
                near = old[max(r - 1, 0) : r + 2]
                live = sum(sum(line[max(c - 1, 0) : c + 2]) for line in near) - old[r][c]
                row[c] = int(live == 3 or (live == 2 and old[r][c] == 1))
