# says = "You lose regions that touch only the bottom row or the right column."
# block = "surrounded-regions"
# args = '[["X","X"],["X","O"]]'

class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        stack = []

        def save(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                stack.append((r, c))

        for r in range(rows):
            save(r, 0)
        for c in range(cols):
            save(0, c)
        while stack:
            r, c = stack.pop()
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                save(nr, nc)

        for row in board:
            for c in range(cols):
                row[c] = "O" if row[c] == "S" else "X"
