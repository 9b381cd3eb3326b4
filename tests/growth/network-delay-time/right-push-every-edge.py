import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(dict)
        for u, v, w in times:
            links[u][v] = w
        reached = set()
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            if node in reached:
                continue
            reached.add(node)
            if len(reached) == n:
                return time
            for other, delay in links[node].items():
                heapq.heappush(heap, (time + delay, other))
        return -1
