# says = "You drop a negative product, but another negative value could make it the best."
# block = "running-best"
# args = '[-2, 3, -4]'

class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest = 1
        best = nums[0]
        for num in nums:
            highest = max(num, highest * num)
            best = max(best, highest)
        return best
