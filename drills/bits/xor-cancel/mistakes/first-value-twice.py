class Solution:
    def oddOneOut(self, nums: list[int]) -> int:
        odd = nums[0]
        for num in nums:
            odd ^= num
        return odd
