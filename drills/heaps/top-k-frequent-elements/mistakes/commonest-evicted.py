# says = "You keep the rarest values. Which entry does your heap give up when it is too full?"
# block = "top-k-heap"
# args = '[2, 2, 1], 1'

from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num, count in Counter(nums).items():
            heappush(heap, (-count, num))
            if len(heap) > k:
                heappop(heap)
        return [num for _, num in heap]
