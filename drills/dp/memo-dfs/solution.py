class Solution:
    def longestPaths(self, graph: list[list[int]]) -> list[int]:
        longest = [-1] * len(graph)

        def solve(node: int) -> int:
            if longest[node] == -1:
                best = 0
                for neighbour in graph[node]:
                    best = max(best, 1 + solve(neighbour))
                longest[node] = best
            return longest[node]

        for node in range(len(graph)):
            solve(node)
        return longest
