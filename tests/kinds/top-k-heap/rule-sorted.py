class Solution:
    def largestValues(self, nums, k):
        return sorted(nums)[-k:]
