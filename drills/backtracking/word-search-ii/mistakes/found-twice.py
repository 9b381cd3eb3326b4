# says = "You report a word once for each path that spells it."
# block = "word-search-ii"
# args = '[["a", "a"]], ["a"]'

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
                found.append(node["word"])
            board[row][col] = "#"
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                explore(r, c, node)
            board[row][col] = letter
            if not node:
                del parent[letter]

        for row in range(rows):
            for col in range(cols):
                explore(row, col, root)
        return found
