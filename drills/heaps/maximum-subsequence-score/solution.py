from heapq import heappop, heappush


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        heap = []
        total = best = 0
        for least, value in sorted(zip(nums2, nums1), reverse=True):
            heappush(heap, value)
            total += value
            if len(heap) > k:
                total -= heappop(heap)
            if len(heap) == k:
                best = max(best, total * least)
        return best
