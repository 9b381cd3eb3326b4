class Solution:
    def moveZeroes(self, nums):
        nums[:] = [num for num in nums if num] + [0] * nums.count(0)
