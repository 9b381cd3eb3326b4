# says = "You never skip two houses in a row. Sometimes that is best."
# block = "take-or-skip-dp"
# args = '[2, 0, 0, 2, 0, 0]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: list[int]) -> int:
            return max(sum(houses[::2]), sum(houses[1::2]))

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
