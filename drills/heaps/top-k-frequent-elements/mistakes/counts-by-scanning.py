# says = "You go through the input again for each value. One pass can count them all."
# block = "frequency-count"

from heapq import heappop, heappush


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in set(nums):
            heappush(heap, (nums.count(num), num))
            if len(heap) > k:
                heappop(heap)
        return [num for _, num in heap]
