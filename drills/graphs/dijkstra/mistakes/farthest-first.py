# says = "You settle the farthest node first. Which way does your heap point?"
# block = "dijkstra"
# args = '[[1, 2], [], [1]], [[9, 2], [], [3]], 0'

from heapq import heappop, heappush


class Solution:
    def leastDistances(
        self, graph: list[list[int]], weights: list[list[int]], source: int
    ) -> list[int]:
        least = [-1] * len(graph)
        heap = [(0, source)]
        while heap:
            distance, node = heappop(heap)
            distance = -distance
            if least[node] != -1:
                continue
            least[node] = distance
            for neighbour, weight in zip(graph[node], weights[node]):
                if least[neighbour] == -1:
                    heappush(heap, (-(distance + weight), neighbour))
        return least
