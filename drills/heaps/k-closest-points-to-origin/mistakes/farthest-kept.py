# says = "You keep the farthest points. Which point does your heap give up when it is too full?"
# block = "top-k-heap"
# args = '[[1, 0], [2, 0]], 1'

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap = []
        for x, y in points:
            heappush(heap, (x * x + y * y, x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
