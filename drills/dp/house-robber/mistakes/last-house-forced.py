# says = "You always rob the last house. The best plan may end before it."
# block = "take-or-skip-dp"
# args = '[2, 1]'

class Solution:
    def rob(self, nums: list[int]) -> int:
        take = skip = 0
        for money in nums:
            take, skip = skip + money, max(take, skip)
        return take
