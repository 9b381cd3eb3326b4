# says = "You try the last neighbour first. A stack hands things back in the opposite order."
# block = "adjacency-dfs"
# args = '[[1, 2], [], []], 0'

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
