# says = "You record the length of the last edge, not of the whole path."
# block = "dijkstra"
# args = '[[1], [2], []], [[1], [1], []], 0'

from heapq import heappop, heappush


class Solution:
    def leastDistances(
        self, graph: list[list[int]], weights: list[list[int]], source: int
    ) -> list[int]:
        least = [-1] * len(graph)
        heap = [(0, source)]
        while heap:
            distance, node = heappop(heap)
            if least[node] != -1:
                continue
            least[node] = distance
            for neighbour, weight in zip(graph[node], weights[node]):
                if least[neighbour] == -1:
                    heappush(heap, (weight, neighbour))
        return least
