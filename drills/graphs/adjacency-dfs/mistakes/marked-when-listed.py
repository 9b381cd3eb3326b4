class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        seen = set()
        order = []

        def visit(node: int) -> None:
            seen.add(node)
            order.append(node)
            fresh = [neighbour for neighbour in graph[node] if neighbour not in seen]
            seen.update(fresh)
            for neighbour in fresh:
                visit(neighbour)

        visit(start)
        return order
