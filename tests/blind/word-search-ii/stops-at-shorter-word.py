class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        trie = {}
        for word in words:
            node = trie
            for ch in word:
                node = node.setdefault(ch, {})
            node["end"] = word
        m, n = len(board), len(board[0])
        found, path = set(), set()

        def dfs(r, c, parent):
            node = parent.get(board[r][c])
            if node is None:
                return
            if "end" in node:
                found.add(node["end"])
                return
            path.add((r, c))
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= x < m and 0 <= y < n and (x, y) not in path:
                    dfs(x, y, node)
            path.remove((r, c))

        for r in range(m):
            for c in range(n):
                dfs(r, c, trie)
        return list(found)
