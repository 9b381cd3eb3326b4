# says = "You choose the nodes with the most neighbours. Those can be far from the middle."
# block = "minimum-height-trees"
# args = '5, [[0, 1], [1, 2], [2, 3], [3, 4]]'

class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        graph = [[] for _ in range(n)]
        for a, b in edges:
            graph[a].append(b)
            graph[b].append(a)
        degree = [len(neighbours) for neighbours in graph]
        most = max(degree)
        return [node for node in range(n) if degree[node] == most]
