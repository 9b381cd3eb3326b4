# says = "You hold one value too few. A heap of exactly k values is not too full."
# block = "top-k-heap"
# args = '[1, 2], 2'

from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            heappush(heap, num)
            if len(heap) >= k:
                heappop(heap)
        return sorted(heap)
