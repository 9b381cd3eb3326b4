from heapq import heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        heap, seen = [(nums1[0] + nums2[0], 0, 0)], {(0, 0)}
        pairs = []
        while len(pairs) < k:
            _, i, j = heappop(heap)
            pairs.append([nums1[i], nums2[j]])
            for ni, nj in ((i + 1, j), (i, j + 1)):
                if ni < len(nums1) and nj < len(nums2) and (ni, nj) not in seen:
                    seen.add((ni, nj))
                    heappush(heap, (nums1[ni] + nums2[nj], ni, nj))
        return pairs
