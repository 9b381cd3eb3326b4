class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = {}
        for word in words:
            node = root
            for ch in word:
                node = node.setdefault(ch, {})
            node["$"] = word
        m, n = len(board), len(board[0])
        found = []

        def dfs(r, c, node):
            if not (0 <= r < m and 0 <= c < n) or board[r][c] not in node:
                return
            ch = board[r][c]
            node = node[ch]
            if "$" in node:
                found.append(node["$"])
            board[r][c] = "#"
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                dfs(r + dr, c + dc, node)
            board[r][c] = ch

        for r in range(m):
            for c in range(n):
                dfs(r, c, root)
        return found
