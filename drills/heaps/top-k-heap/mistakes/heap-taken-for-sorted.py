# says = "You have the right values in the wrong order. A heap orders nothing but its top."
# block = "top-k-heap"
# args = '[1, 3, 2], 3'

from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            heappush(heap, num)
            if len(heap) > k:
                heappop(heap)
        return heap
