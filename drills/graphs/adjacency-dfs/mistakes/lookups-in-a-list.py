# says = """Each edge costs you more as the graph grows. Asking whether a node has been seen \
#   should take constant time."""
# block = "adjacency-dfs"

class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        order = []

        def visit(node: int) -> None:
            order.append(node)
            for neighbour in graph[node]:
                if neighbour not in order:
                    visit(neighbour)

        visit(start)
        return order
