class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for i, num in enumerate(nums):
            missing ^= i ^ num
        return missing
