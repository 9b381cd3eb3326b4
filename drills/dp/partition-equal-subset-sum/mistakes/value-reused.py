# says = """You use one value several times. Can a sum that it has just made be built on in the \
#   same round?"""
# block = "zero-one-knapsack"
# args = '[1, 3]'

class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        reachable = [True] + [False] * half
        for num in nums:
            for total in range(num, half + 1):
                if reachable[total - num]:
                    reachable[total] = True
        return reachable[half]
