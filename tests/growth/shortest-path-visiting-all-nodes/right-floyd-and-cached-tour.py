from functools import cache
from itertools import product


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        dist = [[n] * n for _ in range(n)]
        for node, neighbours in enumerate(graph):
            dist[node][node] = 0
            for other in neighbours:
                dist[node][other] = 1
        for via, a, b in product(range(n), repeat=3):
            dist[a][b] = min(dist[a][b], dist[a][via] + dist[via][b])

        @cache
        def tour(node, left):
            if left == 0:
                return 0
            return min(
                dist[node][other] + tour(other, left ^ (1 << other))
                for other in range(n)
                if left >> other & 1
            )

        full = (1 << n) - 1
        return min(tour(node, full ^ (1 << node)) for node in range(n))
