from functools import cache


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target = sum(nums) // k

        @cache
        def dfs(mask, total, left):
            if left == 0:
                return True
            if total == target:
                return dfs(mask, 0, left - 1)
            for i, num in enumerate(nums):
                fits = not mask & (1 << i) and total + num <= target
                if fits and dfs(mask | (1 << i), total + num, left):
                    return True
            return False

        return dfs(0, 0, k)
