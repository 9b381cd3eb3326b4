# says = "You count the roads that already lead towards city 0."
# block = "reorder-routes-to-make-all-paths-lead-to-the-city-zero"
# args = '2, [[1,0]]'

class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        graph = [[] for _ in range(n)]
        for a, b in connections:
            graph[a].append((b, 0))
            graph[b].append((a, 1))

        count = 0
        stack = [(0, -1)]
        while stack:
            city, parent = stack.pop()
            for other, cost in graph[city]:
                if other != parent:
                    count += cost
                    stack.append((other, city))
        return count
