# says = "You find the kth smallest value: you drop the large values, and keep the small ones."
# block = "top-k-heap"
# args = '[7, 1, 9, 4], 2'

from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heap = []
        for num in nums:
            heappush(heap, -num)
            if len(heap) > k:
                heappop(heap)
        return -heap[0]
