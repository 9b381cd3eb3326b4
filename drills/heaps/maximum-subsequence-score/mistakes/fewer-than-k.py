# says = "You also score choices of fewer than `k` indices."
# block = "maximum-subsequence-score"
# args = '[9,1], [9,1], 2'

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
            best = max(best, total * least)
        return best
