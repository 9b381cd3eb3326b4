# says = "You count the same values in different orders only once."
# block = "unbounded-knapsack"
# args = '[1, 2], 3'

class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for num in nums:
            for total in range(1, target + 1):
                if num <= total:
                    ways[total] += ways[total - num]
        return ways[target]
