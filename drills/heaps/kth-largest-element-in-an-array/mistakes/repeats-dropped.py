# says = "You count equal values once. Each of them has a place in the order."
# block = "kth-largest-element-in-an-array"
# args = '[8, 8, 5], 2'

from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        heap = []
        for num in set(nums):
            heappush(heap, num)
            if len(heap) > k:
                heappop(heap)
        return heap[0]
