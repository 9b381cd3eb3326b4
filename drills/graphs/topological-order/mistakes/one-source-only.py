# says = "Some nodes are missing. More than one node may have no edge into it."
# block = "topological-order"
# args = '[[], []]'

from collections import deque


class Solution:
    def topologicalOrder(self, graph: list[list[int]]) -> list[int]:
        waiting = [0] * len(graph)
        for neighbours in graph:
            for neighbour in neighbours:
                waiting[neighbour] += 1
        ready = deque([waiting.index(0)])
        order = []
        while ready:
            node = ready.popleft()
            order.append(node)
            for neighbour in graph[node]:
                waiting[neighbour] -= 1
                if waiting[neighbour] == 0:
                    ready.append(neighbour)
        return order
