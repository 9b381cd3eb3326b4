# says = "You give a ratio for two names that no chain of equations links."
# block = "adjacency-dfs"
# args = '[["a","b"],["c","d"]], [2.0,3.0], [["a","d"]]'

from collections import defaultdict


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        graph = defaultdict(list)
        for (a, b), value in zip(equations, values):
            graph[a].append((b, value))
            graph[b].append((a, 1 / value))

        size = {}
        for start in graph:
            stack = [(start, 1.0)]
            while stack:
                name, number = stack.pop()
                if name not in size:
                    size[name] = number
                    stack.extend((other, number / value) for other, value in graph[name])

        return [size[c] / size[d] if c in size and d in size else -1.0 for c, d in queries]
