class Solution:
    def minMoves(self, matrix: List[str]) -> int:
        m, n = len(matrix), len(matrix[0])
        portals = defaultdict(list)
        for r in range(m):
            for c in range(n):
                if matrix[r][c] not in ".#":
                    portals[matrix[r][c]].append((r, c))
        visited = {(0, 0)}
        queue = deque([(0, 0, 0)])
        while queue:
            r, c, moves = queue.popleft()
            if r == m - 1 and c == n - 1:
                return moves
            edges = [(x, y, 0) for x, y in portals.pop(matrix[r][c], [])]
            edges += [(r + 1, c, 1), (r - 1, c, 1), (r, c + 1, 1), (r, c - 1, 1)]
            for x, y, cost in edges:
                inside = 0 <= x < m and 0 <= y < n
                if inside and matrix[x][y] != "#" and (x, y) not in visited:
                    visited.add((x, y))
                    queue.append((x, y, moves + cost))
        return -1
