# says = """You only try indices that are next to each other in sorted order. The best choice \
#   may skip some."""
# block = "top-k-heap"
# args = '[9,1,9], [5,4,3], 2'

class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        pairs = sorted(zip(nums2, nums1), reverse=True)
        total = best = 0
        for i, (least, value) in enumerate(pairs):
            total += value
            if i >= k:
                total -= pairs[i - k][1]
            if i >= k - 1:
                best = max(best, total * least)
        return best
