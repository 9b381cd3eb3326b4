class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        for a, b in zip(nums, nums[1:]):
            if b != a + 1:
                return a + 1
        return -1
