from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({0: 1})
        for num in nums:
            following = Counter()
            for total, count in ways.items():
                following[total + num] += count
                following[total - num] += count
            ways = following
        return ways[target]
