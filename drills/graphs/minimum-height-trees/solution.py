class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        leaves = [node for node in range(n) if degree[node] <= 1]
        remaining = n
        while remaining > 2:
            remaining -= len(leaves)
            inner = []
            for leaf in leaves:
                for node in graph[leaf]:
                    degree[node] -= 1
                    if degree[node] == 1:
                        inner.append(node)
            leaves = inner
        return leaves
