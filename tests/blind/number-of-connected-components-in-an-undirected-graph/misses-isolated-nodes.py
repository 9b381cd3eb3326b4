from collections import defaultdict


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        graph = defaultdict(list)
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        seen = set()

        def dfs(node):
            seen.add(node)
            for nxt in graph[node]:
                if nxt not in seen:
                    dfs(nxt)

        count = 0
        for node in graph:
            if node not in seen:
                dfs(node)
                count += 1
        return count
