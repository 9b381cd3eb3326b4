# says = "You use each equation in only one direction. What does a / b tell you about b / a?"
# block = "adjacency-dfs"
# args = '[["a","b"]], [2.0], [["b","a"]]'

from collections import defaultdict


class Solution:
    def calcEquation(
        self, equations: list[list[str]], values: list[float], queries: list[list[str]]
    ) -> list[float]:
        graph = defaultdict(list)
        for (a, b), value in zip(equations, values):
            graph[a].append((b, value))
            graph.setdefault(b, [])

        def divide(start: str, goal: str) -> float:
            if start not in graph or goal not in graph:
                return -1.0
            stack, seen = [(start, 1.0)], {start}
            while stack:
                name, product = stack.pop()
                if name == goal:
                    return product
                for other, value in graph[name]:
                    if other not in seen:
                        seen.add(other)
                        stack.append((other, product * value))
            return -1.0

        return [divide(c, d) for c, d in queries]
