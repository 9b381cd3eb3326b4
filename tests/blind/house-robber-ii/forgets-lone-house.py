class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses):
            prev = best = 0
            for money in houses:
                prev, best = best, max(best, prev + money)
            return best

        return max(rob_row(nums[1:]), rob_row(nums[:-1]))
