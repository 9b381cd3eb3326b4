class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            while total >= limit and left <= right:
                total -= nums[left]
                left += 1
            best = max(best, right - left + 1)
        return best
