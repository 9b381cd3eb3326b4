# says = "You record a node when you have finished with it, not when you enter it."
# block = "adjacency-dfs"
# args = '[[1], []], 0'

class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        seen = set()
        order = []

        def visit(node: int) -> None:
            seen.add(node)
            for neighbour in graph[node]:
                if neighbour not in seen:
                    visit(neighbour)
            order.append(node)

        visit(start)
        return order
