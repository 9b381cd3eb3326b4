class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for num in nums:
                if num <= total:
                    ways[total] += ways[total - num]
        return ways[target]
