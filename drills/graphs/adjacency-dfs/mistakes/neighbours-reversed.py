class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        seen = set()
        order = []

        def visit(node: int) -> None:
            seen.add(node)
            order.append(node)
            for neighbour in reversed(graph[node]):
                if neighbour not in seen:
                    visit(neighbour)

        visit(start)
        return order
