# says = "With a single house you take nothing."
# block = "house-robber-ii"
# args = '[1]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: list[int]) -> int:
            take = skip = 0
            for money in houses:
                take, skip = skip + money, max(take, skip)
            return max(take, skip)

        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
