class Solution:
    def findMin(self, nums):
        return min(nums)
