# says = "You return how often the values occur, not the values."
# block = "top-k-frequent-elements"
# args = '[5], 1'

from collections import Counter
from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num, count in Counter(nums).items():
            heappush(heap, (count, num))
            if len(heap) > k:
                heappop(heap)
        return [count for count, _ in heap]
