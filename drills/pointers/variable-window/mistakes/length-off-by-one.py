# says = """Your length is one short. How many values lie from left to right, with both ends \
#   included?"""
# block = "variable-window"
# args = '[1], 5'

class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            while total > limit:
                total -= nums[left]
                left += 1
            best = max(best, right - left)
        return best
