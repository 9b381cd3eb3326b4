# O(n²): counts each value with a pass of its own.
class Solution:
    def oddOneOut(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) % 2 == 1)
