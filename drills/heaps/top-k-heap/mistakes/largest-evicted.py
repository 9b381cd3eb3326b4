# says = "You keep the smallest values. Which value does your heap give up when it is too full?"
# block = "top-k-heap"
# args = '[1, 2], 1'

from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            heappush(heap, -num)
            if len(heap) > k:
                heappop(heap)
        return sorted(-num for num in heap)
