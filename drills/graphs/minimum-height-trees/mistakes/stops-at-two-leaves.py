# says = "You stop when two leaves are left, but there may still be nodes between them."
# block = "minimum-height-trees"
# args = '3, [[2, 0], [2, 1]]'

class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        leaves = [node for node in range(n) if degree[node] <= 1]
        while len(leaves) > 2:
            inner = []
            for leaf in leaves:
                for node in graph[leaf]:
                    degree[node] -= 1
                    if degree[node] == 1:
                        inner.append(node)
            leaves = inner
        return leaves
