# says = """You keep the first route that you find to a node, but a quicker one may turn up before \
#   its turn comes."""
# block = "dijkstra"
# args = '[[1, 2, 9], [1, 3, 2], [3, 2, 3]], 3, 1'

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links = defaultdict(list)
        for source, target, delay in times:
            links[source].append((target, delay))
        arrival = {k: 0}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            for target, delay in links[node]:
                if target not in arrival:
                    arrival[target] = time + delay
                    heappush(heap, (time + delay, target))
        return max(arrival.values()) if len(arrival) == n else -1
