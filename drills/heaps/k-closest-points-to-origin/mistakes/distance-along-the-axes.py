# says = "You measure the distance along the axes, not in a straight line."
# block = "k-closest-points-to-origin"
# args = '[[2, 2], [3, 0]], 1'

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap = []  # Distances are negated, to put the farthest on top.
        for x, y in points:
            heappush(heap, (-(abs(x) + abs(y)), x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
