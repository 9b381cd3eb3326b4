class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        zeros = nums.count(0)
        nums = [num for num in nums if num != 0]
        nums.extend([0] * zeros)
