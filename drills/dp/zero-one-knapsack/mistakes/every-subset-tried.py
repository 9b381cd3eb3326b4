# says = "You try subsets one by one. Many of them have the same sum, and so the same future."
# block = "zero-one-knapsack"

class Solution:
    def hasSubsetSum(self, nums: list[int], target: int) -> bool:
        def reaches(i: int, rest: int) -> bool:
            if rest == 0:
                return True
            if rest < 0 or i == len(nums):
                return False
            return reaches(i + 1, rest - nums[i]) or reaches(i + 1, rest)

        return reaches(0, target)
