# says = """You pass over a node that you have been to before. The longest path from here may \
#   still go through it."""
# block = "memo-dfs"
# args = '[[], [0]]'

class Solution:
    def longestPaths(self, graph: list[list[int]]) -> list[int]:
        longest = [-1] * len(graph)

        def solve(node: int) -> int:
            if longest[node] == -1:
                best = 0
                for neighbour in graph[node]:
                    if longest[neighbour] == -1:
                        best = max(best, 1 + solve(neighbour))
                longest[node] = best
            return longest[node]

        for node in range(len(graph)):
            solve(node)
        return longest
