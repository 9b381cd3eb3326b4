# says = """Each index costs you time in proportion to `k`, though at most one of the chosen \
#   values changes."""
# block = "top-k-heap"

from heapq import heappop, heappush


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        heap = []
        best = 0
        for least, value in sorted(zip(nums2, nums1), reverse=True):
            heappush(heap, value)
            if len(heap) > k:
                heappop(heap)
            if len(heap) == k:
                best = max(best, sum(heap) * least)
        return best
