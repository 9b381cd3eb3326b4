# says = "Your walks all start at node 0. The best one may start anywhere."
# block = "multi-source-bfs"
# args = '[[1, 2], [0], [0]]'

from collections import deque


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        everyone = (1 << n) - 1
        seen = {(0, 1)}
        queue = deque([(0, 1, 0)])
        while queue:
            node, visited, steps = queue.popleft()
            if visited == everyone:
                return steps
            for neighbour in graph[node]:
                mask = visited | (1 << neighbour)
                if (neighbour, mask) not in seen:
                    seen.add((neighbour, mask))
                    queue.append((neighbour, mask, steps + 1))
        return -1
