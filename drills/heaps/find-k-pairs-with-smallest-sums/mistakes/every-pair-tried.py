# says = "You look at far more than k pairs. Use the fact that both lists are sorted."
# block = "k-way-merge"

from heapq import nsmallest


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return nsmallest(k, ([a, b] for a in nums1 for b in nums2), key=sum)
