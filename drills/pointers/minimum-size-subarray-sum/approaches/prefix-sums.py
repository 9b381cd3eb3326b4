from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        prefix = [0, *accumulate(nums)]
        best = len(nums) + 1
        for start in range(len(nums)):
            end = bisect_left(prefix, prefix[start] + target)
            if end < len(prefix):
                best = min(best, end - start)
        return best if best <= len(nums) else 0
