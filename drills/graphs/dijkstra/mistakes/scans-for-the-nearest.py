# says = """Each node costs you more as the graph grows. Finding the nearest unsettled node should \
#   take a logarithm, and each should be expanded once."""
# block = "dijkstra"

from math import inf


class Solution:
    def leastDistances(
        self, graph: list[list[int]], weights: list[list[int]], source: int
    ) -> list[int]:
        least = [inf] * len(graph)
        least[source] = 0
        unsettled = set(range(len(graph)))
        while unsettled:
            node = min(unsettled, key=lambda node: least[node])
            unsettled.remove(node)
            for neighbour, weight in zip(graph[node], weights[node]):
                least[neighbour] = min(least[neighbour], least[node] + weight)
        return [-1 if distance == inf else distance for distance in least]
