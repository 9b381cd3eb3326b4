class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest = lowest = 1
        best = nums[0]
        for num in nums:
            highest = max(num, highest * num, lowest * num)
            lowest = min(num, highest * num, lowest * num)
            best = max(best, highest)
        return best
