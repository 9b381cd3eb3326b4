# says = "You never get past a road that already points the right way. Those beyond it may not."
# block = "adjacency-dfs"
# args = '3, [[1,0],[1,2]]'

class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        graph = [[] for _ in range(n)]
        for a, b in connections:
            # The search moves away from city 0, so going with a road means it points the wrong way.
            graph[a].append((b, 1))

        count = 0
        stack = [(0, -1)]
        while stack:
            city, parent = stack.pop()
            for other, cost in graph[city]:
                if other != parent:
                    count += cost
                    stack.append((other, city))
        return count
