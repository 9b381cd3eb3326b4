from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        arrival = dict.fromkeys(range(1, n + 1), inf)
        arrival[k] = 0
        for _ in range(n - 1):
            changed = False
            for source, target, delay in times:
                if arrival[source] + delay < arrival[target]:
                    arrival[target] = arrival[source] + delay
                    changed = True
            if not changed:
                break
        last = max(arrival.values())
        return -1 if last == inf else last
