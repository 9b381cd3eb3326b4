from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            heappush(heap, -num)
            if len(heap) > k:
                heappop(heap)
        return sorted(-num for num in heap)
