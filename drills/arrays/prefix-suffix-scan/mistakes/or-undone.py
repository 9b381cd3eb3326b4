class Solution:
    def orOfOthers(self, nums: list[int]) -> list[int]:
        total = 0
        for num in nums:
            total |= num
        return [total ^ num for num in nums]
