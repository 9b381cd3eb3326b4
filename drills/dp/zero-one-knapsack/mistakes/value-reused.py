# says = """You use one value several times. Can a sum that it has just made be built on in the \
#   same round?"""
# block = "zero-one-knapsack"
# args = '[1], 2'

class Solution:
    def hasSubsetSum(self, nums: list[int], target: int) -> bool:
        reachable = [True] + [False] * target
        for num in nums:
            for total in range(num, target + 1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[target]
