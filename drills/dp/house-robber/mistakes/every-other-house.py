# says = "You never skip two houses in a row. Sometimes that is best."
# block = "take-or-skip-dp"
# args = '[2, 1, 1, 2]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
