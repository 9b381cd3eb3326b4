# says = "You reject a run whose sum equals the limit. That is still within it."
# block = "variable-window"
# args = '[2], 2'

class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            while total >= limit:
                total -= nums[left]
                left += 1
            best = max(best, right - left + 1)
        return best
