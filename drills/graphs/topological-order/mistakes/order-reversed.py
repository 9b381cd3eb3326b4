# says = "Your edges all lead backwards, from a later node to an earlier one."
# block = "topological-order"
# args = '[[1], []]'

from collections import deque


class Solution:
    def topologicalOrder(self, graph: list[list[int]]) -> list[int]:
        waiting = [0] * len(graph)
        for neighbours in graph:
            for neighbour in neighbours:
                waiting[neighbour] += 1
        ready = deque(node for node, count in enumerate(waiting) if count == 0)
        order = []
        while ready:
            node = ready.popleft()
            order.append(node)
            for neighbour in graph[node]:
                waiting[neighbour] -= 1
                if waiting[neighbour] == 0:
                    ready.append(neighbour)
        return order[::-1]
