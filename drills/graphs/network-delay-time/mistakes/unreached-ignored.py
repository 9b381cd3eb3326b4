# says = "You give a time although some node never gets the signal."
# block = "network-delay-time"
# args = '[[1, 2, 1]], 3, 1'

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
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
        return max(arrival.values())
