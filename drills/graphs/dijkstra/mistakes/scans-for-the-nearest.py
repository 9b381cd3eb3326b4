class Solution:
    def leastDistances(
        self, graph: list[list[int]], weights: list[list[int]], source: int
    ) -> list[int]:
        least = [-1] * len(graph)
        waiting = [(0, source)]
        while waiting:
            distance, node = min(waiting)
            waiting.remove((distance, node))
            if least[node] != -1:
                continue
            least[node] = distance
            for neighbour, weight in zip(graph[node], weights[node]):
                if least[neighbour] == -1:
                    waiting.append((distance + weight, neighbour))
        return least
