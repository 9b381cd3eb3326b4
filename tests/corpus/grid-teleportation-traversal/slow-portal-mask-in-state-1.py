class Solution:
    def minMoves(self, matrix: List[str]) -> int:
        m, n = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for r in range(m):
            for c in range(n):
                portals[matrix[r][c]].append((r, c))
        queue = deque([(0, 0, 0, 0)])
        done = set()
        while queue:
            r, c, used, moves = queue.popleft()
            if (r, c) == (m - 1, n - 1):
                return moves
            if (r, c, used) in done:
                continue
            done.add((r, c, used))
            ch = matrix[r][c]
            if ch.isupper():
                bit = 1 << (ord(ch) - ord("A"))
                if not used & bit:
                    for x, y in portals[ch]:
                        if (x, y) != (r, c):
                            queue.appendleft((x, y, used | bit, moves))
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= x < m and 0 <= y < n and matrix[x][y] != "#":
                    queue.append((x, y, used, moves + 1))
        return -1
