# says = "You read past the end of `nums2`."
# block = "k-way-merge"
# args = '[1,2], [3], 2'

from heapq import heapify, heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(first + nums2[0], i, 0) for i, first in enumerate(nums1[:k])]
        heapify(heap)
        pairs = []
        while len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            heappush(heap, (nums1[i] + nums2[j + 1], i, j + 1))
        return pairs
