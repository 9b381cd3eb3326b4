# says = """You place each value by a rule of thumb, largest first, and never go back on it. No \
#   such rule always works."""
# block = "zero-one-knapsack"
# args = '[3, 3, 2, 2, 2]'

class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        first = second = 0
        for num in sorted(nums, reverse=True):
            if first <= second:
                first += num
            else:
                second += num
        return first == second
