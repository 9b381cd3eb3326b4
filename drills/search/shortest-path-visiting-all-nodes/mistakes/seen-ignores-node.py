# says = """You treat two walks as the same when they have visited the same nodes. Where each one \
#   stands matters too."""
# block = "state-bfs"
# args = '[[1, 2, 3], [0], [0], [0]]'

from collections import deque


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        everyone = (1 << n) - 1
        seen = {1 << node for node in range(n)}
        queue = deque((node, 1 << node, 0) for node in range(n))
        while queue:
            node, visited, steps = queue.popleft()
            if visited == everyone:
                return steps
            for neighbour in graph[node]:
                mask = visited | (1 << neighbour)
                if mask not in seen:
                    seen.add(mask)
                    queue.append((neighbour, mask, steps + 1))
        return -1
