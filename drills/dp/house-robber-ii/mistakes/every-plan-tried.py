# says = "You try the plans one by one. Many of them look the same to the next house."
# block = "take-or-skip-dp"

class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: list[int]) -> int:
            if not houses:
                return 0
            return max(houses[0] + rob_row(houses[2:]), rob_row(houses[1:]))

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
