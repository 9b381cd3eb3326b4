# says = """You keep the first path that you find to a node, but a shorter one may turn up before \
#   its turn comes."""
# block = "dijkstra"
# args = '[[1, 2], [], [1]], [[9, 2], [], [3]], 0'

from heapq import heappop, heappush


class Solution:
    def leastDistances(
        self, graph: list[list[int]], weights: list[list[int]], source: int
    ) -> list[int]:
        least = [-1] * len(graph)
        least[source] = 0
        heap = [(0, source)]
        while heap:
            distance, node = heappop(heap)
            for neighbour, weight in zip(graph[node], weights[node]):
                if least[neighbour] == -1:
                    least[neighbour] = distance + weight
                    heappush(heap, (distance + weight, neighbour))
        return least
