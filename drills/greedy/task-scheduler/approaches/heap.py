import heapq
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        heap = [-count for count in Counter(tasks).values()]
        heapq.heapify(heap)
        time = 0
        while heap:
            running = [heapq.heappop(heap) for _ in range(min(n + 1, len(heap)))]
            for count in running:
                if count < -1:
                    heapq.heappush(heap, count + 1)
            time += n + 1 if heap else len(running)
        return time
