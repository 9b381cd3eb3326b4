# says = "You choose the greatest sum. A smaller sum with a greater minimum can score more."
# block = "maximum-subsequence-score"
# args = '[3,2], [1,5], 1'

class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        chosen = sorted(zip(nums1, nums2), reverse=True)[:k]
        return sum(value for value, _ in chosen) * min(least for _, least in chosen)
