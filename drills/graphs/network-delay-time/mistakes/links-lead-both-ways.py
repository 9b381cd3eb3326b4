# says = "Your signal travels backwards along links. Each leads only one way."
# block = "network-delay-time"
# args = '[[1, 2, 4]], 2, 2'

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
            links[target].append((source, delay))
        arrival = {}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = time
            for target, delay in links[node]:
                if target not in arrival:
                    heappush(heap, (time + delay, target))
        return max(arrival.values()) if len(arrival) == n else -1
