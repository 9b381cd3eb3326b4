# says = """Your walk does not count the node that it starts on as visited, so it spends a step \
#   too many."""
# block = "bitmask-encode"
# args = '[[1], [0]]'

from collections import deque


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        everyone = (1 << n) - 1
        seen = {(node, 0) for node in range(n)}
        queue = deque((node, 0, 0) for node in range(n))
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
