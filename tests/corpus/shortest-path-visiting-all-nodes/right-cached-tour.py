class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        n = len(graph)
        dist = [[1 if j in graph[i] else inf for j in range(n)] for i in range(n)]
        for k, i, j in itertools.product(range(n), repeat=3):
            dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j])

        @cache
        def tour(at, left):
            options = (j for j in range(n) if left >> j & 1)
            return min((dist[at][j] + tour(j, left ^ 1 << j) for j in options), default=0)

        return min(tour(i, pow(2, n) - 1 - pow(2, i)) for i in range(n))
