# says = "You return one choice of indices twice. In how many ways can your code reach a pair?"
# block = "k-way-merge"
# args = '[1,2,9], [1,2,9], 5'

from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap = [(nums1[0] + nums2[0], 0, 0)]
        pairs = []
        while len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            for ni, nj in ((i + 1, j), (i, j + 1)):
                if ni < len(nums1) and nj < len(nums2):
                    heappush(heap, (nums1[ni] + nums2[nj], ni, nj))
        return pairs
