from heapq import heappop, heappush


class Solution:
    def countJoins(self, ropes: list[int], least: int) -> int:
        heap = []  # a list, which heapq keeps as a min-heap
        for rope in ropes:
            heappush(heap, rope)  # push
        joins = 0
        while len(heap) > 1 and heap[0] < least:  # size, and peek
            joined = heappop(heap) + heappop(heap)  # pop the two smallest
            heappush(heap, joined)
            joins += 1
        return joins
