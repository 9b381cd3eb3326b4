from heapq import heappop, heappush


class Solution:
    def largestValues(self, nums: list[int], k: int) -> list[int]:
        heap = []
        for num in nums:
            if len(heap) == k:
                heappop(heap)
            heappush(heap, num)
        return sorted(heap)
