# says = "You rank the values by their size, not by how often they occur."
# block = "top-k-heap"
# args = '[1, 1, 2], 1'

from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num, count in Counter(nums).items():
            heappush(heap, (num, count))
            if len(heap) > k:
                heappop(heap)
        return [num for num, _ in heap]
