import sys

sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))


class Solution:
    def depthFirstOrder(self, graph: list[list[int]], start: int) -> list[int]:
        entered = {}

        def visit(node):
            entered[node] = True
            for neighbour in graph[node]:
                if neighbour not in entered:
                    visit(neighbour)

        visit(start)
        return list(entered)
