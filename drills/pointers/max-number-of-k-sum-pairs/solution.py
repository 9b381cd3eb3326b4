from collections import Counter


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting = Counter()
        pairs = 0
        for num in nums:
            if waiting[k - num] > 0:
                waiting[k - num] -= 1
                pairs += 1
            else:
                waiting[num] += 1
        return pairs
