# says = "You work out a node again for every path that reaches it. Its answer does not change."
# block = "memo-dfs"

class Solution:
    def longestPaths(self, graph: list[list[int]]) -> list[int]:
        def solve(node: int) -> int:
            best = 0
            for neighbour in graph[node]:
                best = max(best, 1 + solve(neighbour))
            return best

        return [solve(node) for node in range(len(graph))]
