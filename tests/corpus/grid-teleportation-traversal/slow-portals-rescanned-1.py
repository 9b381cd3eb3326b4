class Solution:
    def minMoves(self, matrix: List[str]) -> int:
        m, n = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for r, row in enumerate(matrix):
            for c, ch in enumerate(row):
                if ch.isalpha():
                    portals[ch].append((r, c))
        dist = [[inf] * n for _ in range(m)]
        dist[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            d = dist[r][c]
            if (r, c) == (m - 1, n - 1):
                return d
            for x, y in portals[matrix[r][c]]:
                if d < dist[x][y]:
                    dist[x][y] = d
                    queue.appendleft((x, y))
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= x < m and 0 <= y < n) or matrix[x][y] == "#":
                    continue
                if d + 1 < dist[x][y]:
                    dist[x][y] = d + 1
                    queue.append((x, y))
        return -1
