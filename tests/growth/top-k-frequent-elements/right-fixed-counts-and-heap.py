import heapq

OFFSET = 10_000


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = [0] * (2 * OFFSET + 1)
        for num in nums:
            counts[num + OFFSET] += 1
        heap = []
        for index, count in enumerate(counts):
            if count:
                heapq.heappush(heap, (count, index - OFFSET))
                if len(heap) > k:
                    heapq.heappop(heap)
        return [value for _, value in heap]
