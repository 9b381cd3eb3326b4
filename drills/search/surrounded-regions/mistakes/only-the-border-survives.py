# says = """You keep only the cells on the border. A cell that is joined to one of those survives \
#   too."""
# block = "region-fill"
# args = '[["X","X","X"],["X","O","X"],["X","O","X"]]'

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
        for row in board:
            for c in range(cols):
                row[c] = "O" if row[c] == "S" else "X"
