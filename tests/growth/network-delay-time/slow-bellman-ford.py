# O(V·E): relaxes every link n - 1 times.
import math


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = [math.inf] * (n + 1)
        arrival[k] = 0
        for _ in range(n - 1):
            for u, v, w in times:
                arrival[v] = min(arrival[v], arrival[u] + w)
        last = max(arrival[1:])
        return -1 if last == math.inf else last
