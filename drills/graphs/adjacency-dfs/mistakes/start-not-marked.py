# says = "A cycle leads your search back into the start, which was never marked as seen."
# block = "adjacency-dfs"
# args = '[[1], [0]], 0'

class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        seen = set()
        order = []

        def visit(node: int) -> None:
            order.append(node)
            for neighbour in graph[node]:
                if neighbour not in seen:
                    seen.add(neighbour)
                    visit(neighbour)

        visit(start)
        return order
