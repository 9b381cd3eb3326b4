# says = "You place a node as soon as one edge reaches it. It has to wait for all of them."
# block = "topological-order"
# args = '[[1, 2], [], [1]]'

from collections import deque


class Solution:
    def topologicalOrder(self, graph: list[list[int]]) -> list[int]:
        waiting = [0] * len(graph)
        for neighbours in graph:
            for neighbour in neighbours:
                waiting[neighbour] += 1
        ready = deque(node for node, count in enumerate(waiting) if count == 0)
        seen = set(ready)
        order = []
        while ready:
            node = ready.popleft()
            order.append(node)
            for neighbour in graph[node]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    ready.append(neighbour)
        return order
