class Solution:
    def rob(self, nums: list[int]) -> int:
        if not nums:
            return 0
        return max(nums[0] + self.rob(nums[2:]), self.rob(nums[1:]))
