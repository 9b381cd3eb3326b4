class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums[:-1]):
            reach = max(reach, i + jump)
        return reach >= len(nums) - 1
