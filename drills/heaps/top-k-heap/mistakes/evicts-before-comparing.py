# says = """A new value always gets a place, even when it is smaller than all that you hold. It \
#   should have to compete with them."""
# block = "top-k-heap"
# args = '[2, 1], 1'

from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            if len(heap) == k:
                heappop(heap)
            heappush(heap, num)
        return sorted(heap)
