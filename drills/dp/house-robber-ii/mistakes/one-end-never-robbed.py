# says = "You always leave out the same end. The best plan may need either."
# block = "house-robber-ii"
# args = '[1, 2]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: list[int]) -> int:
            take = skip = 0
            for money in houses:
                take, skip = skip + money, max(take, skip)
            return max(take, skip)

        if len(nums) == 1:
            return nums[0]
        return rob_row(nums[:-1])
