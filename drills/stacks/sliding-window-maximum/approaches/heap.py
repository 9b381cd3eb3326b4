import heapq


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        maxima, heap = [], []
        for i, value in enumerate(nums):
            heapq.heappush(heap, (-value, i))  # Negated, so that the largest is on top.
            while heap[0][1] <= i - k:
                heapq.heappop(heap)
            if i >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
