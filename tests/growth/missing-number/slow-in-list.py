# O(n²): searches the list for each candidate.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        for candidate in range(len(nums)):
            if candidate not in nums:
                return candidate
        return len(nums)
