# says = """One of your running products is worked out from the new value of the other. Both need \
#   the old values."""
# block = "running-best"
# args = '[-1, -2, -3]'

class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest = lowest = 1
        best = nums[0]
        for num in nums:
            highest = max(num, highest * num, lowest * num)
            lowest = min(num, highest * num, lowest * num)
            best = max(best, highest)
        return best
