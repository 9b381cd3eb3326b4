# says = "You join cells that touch only at a corner."
# block = "grid-neighbours"
# args = '[["O","X","X"],["X","O","X"],["X","X","X"]]'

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
            save(r, cols - 1)
        for c in range(cols):
            save(0, c)
            save(rows - 1, c)
        while stack:
            r, c = stack.pop()
            for nr in (r - 1, r, r + 1):
                for nc in (c - 1, c, c + 1):
                    save(nr, nc)

        for row in board:
            for c in range(cols):
                row[c] = "O" if row[c] == "S" else "X"
