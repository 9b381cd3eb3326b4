from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter({0: 1})
        total = count = 0
        for num in nums:
            total += num
            count += seen[total - k]
            seen[total] = 1
        return count
