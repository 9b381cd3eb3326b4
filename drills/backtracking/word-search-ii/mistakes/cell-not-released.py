# says = "The cells of one path stay closed to the paths that you try later."
# block = "grid-backtracking"
# args = '[["a", "b"]], ["ab", "ba"]'

class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["word"] = word

        rows, cols = len(board), len(board[0])
        found = []

        def explore(row: int, col: int, parent: dict) -> None:
            if not (0 <= row < rows and 0 <= col < cols) or board[row][col] not in parent:
                return
            letter = board[row][col]
            node = parent[letter]
            if "word" in node:
                found.append(node.pop("word"))
            board[row][col] = "#"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                explore(r, c, node)
            if not node:
                del parent[letter]

        for row in range(rows):
            for col in range(cols):
                explore(row, col, root)
        return found
