# says = "You try the plans one by one. Many of them look the same to the next house."
# block = "take-or-skip-dp"

class Solution:
    def rob(self, nums: list[int]) -> int:
        if not nums:
            return 0
        return max(nums[0] + self.rob(nums[2:]), self.rob(nums[1:]))
