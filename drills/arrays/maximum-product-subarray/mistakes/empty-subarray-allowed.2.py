class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest = lowest = 1
        best = 1
        for num in nums:
            options = (num, highest * num, lowest * num)
            highest, lowest = max(options), min(options)
            best = max(best, highest)
        return best
