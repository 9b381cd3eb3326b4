class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            if total > limit:
                total, left = (0, right + 1) if value > limit else (value, right)
            best = max(best, right - left + 1)
        return best
