from collections import defaultdict


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        graph = defaultdict(list)
        for a, b in edges:
            stack, seen = [a], {a}
            while stack:
                for node in graph[stack.pop()]:
                    if node not in seen:
                        seen.add(node)
                        stack.append(node)
            if b in seen:
                return [a, b]
            graph[a].append(b)
            graph[b].append(a)
        return []
