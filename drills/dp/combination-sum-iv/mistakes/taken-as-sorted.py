# says = "You stop at the first value that is too large. The values are not sorted."
# block = "combination-sum-iv"
# args = '[9, 1], 2'

class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):
            for num in nums:
                if num > total:
                    break
                ways[total] += ways[total - num]
        return ways[target]
