class Solution:
    def rangeSums(self, nums: list[int], ranges: list[list[int]]) -> list[int]:
        return [sum(nums[first : last + 1]) for first, last in ranges]
