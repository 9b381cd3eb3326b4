class Solution:
    def lowerBound(self, nums, target):
        return next((i for i, num in enumerate(nums) if num >= target), len(nums))
