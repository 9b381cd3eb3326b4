class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = 1
        for num in nums:
            total *= num
        return [total // num if num else 0 for num in nums]
