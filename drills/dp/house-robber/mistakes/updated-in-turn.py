class Solution:
    def rob(self, nums: list[int]) -> int:
        take = skip = 0
        for money in nums:
            take = skip + money
            skip = max(take, skip)
        return max(take, skip)
