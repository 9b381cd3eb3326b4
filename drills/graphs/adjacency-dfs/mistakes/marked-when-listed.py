# says = """You claim all of a node's neighbours at once. One that is also found deeper down has \
#   to be entered there, before its turn in the first list."""
# block = "adjacency-dfs"
# args = '[[1, 2, 3], [3], [], []], 0'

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
