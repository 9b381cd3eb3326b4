class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        memo = {}

        def dfs(i, end):
            if i >= end:
                return 0
            if i not in memo:
                memo[i] = max(dfs(i + 1, end), nums[i] + dfs(i + 2, end))
            return memo[i]

        return max(dfs(0, len(nums) - 1), dfs(1, len(nums)))
