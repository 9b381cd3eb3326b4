# says = "You never make a sum from one value alone. Check where your loop over the sums ends."
# block = "zero-one-knapsack"
# args = '[2], 2'

class Solution:
    def hasSubsetSum(self, nums: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for num in nums:
            for total in range(target, num, -1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[target]
