# From each start it always walks to the nearest unvisited node, which is not always best.
class Solution:
    def shortestPathLength(self, graph: List[List[int]]) -> int:
        n = len(graph)
        dist = [[1 if j in graph[i] else inf for j in range(n)] for i in range(n)]
        for k, i, j in itertools.product(range(n), repeat=3):
            dist[i][j] = min(dist[i][j], dist[i][k] + dist[k][j])

        def tour(at):
            left, total = set(range(n)) - {at}, 0
            while left:
                cost, _, at = min([(dist[at][j], len(graph[j]), j) for j in left])
                total += cost
                left.remove(at)
            return total

        return min(map(tour, range(n)))
