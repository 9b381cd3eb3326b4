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
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                save(nr, nc)

        for row in board:
            for c in range(cols):
                row[c] = "O" if row[c] == "S" else "X"
