# says = """Each node costs you more as the graph grows. A node can only become ready when an edge \
#   into it is taken away."""
# block = "topological-order"

class Solution:
    def topologicalOrder(self, graph: list[list[int]]) -> list[int]:
        waiting = [0] * len(graph)
        for neighbours in graph:
            for neighbour in neighbours:
                waiting[neighbour] += 1
        order = []
        while 0 in waiting:
            node = waiting.index(0)
            waiting[node] = -1
            order.append(node)
            for neighbour in graph[node]:
                waiting[neighbour] -= 1
        return order
