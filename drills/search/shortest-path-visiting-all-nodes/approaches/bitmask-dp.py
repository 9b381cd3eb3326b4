from math import inf


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        distance = [[1 if b in graph[a] else inf for b in range(n)] for a in range(n)]
        for via in range(n):
            for a in range(n):
                for b in range(n):
                    distance[a][b] = min(distance[a][b], distance[a][via] + distance[via][b])

        # best[mask][last] is the shortest walk through the nodes of mask that ends at last.
        best = [[inf] * n for _ in range(1 << n)]
        for node in range(n):
            best[1 << node][node] = 0
        for mask in range(1 << n):
            members = [node for node in range(n) if mask & (1 << node)]
            for node in range(n):
                if members and not mask & (1 << node):
                    best[mask | (1 << node)][node] = min(
                        best[mask][last] + distance[last][node] for last in members
                    )
        return min(best[-1])
