# says = """On going over the limit you throw the whole window away. Its later values may begin \
#   the best run."""
# block = "variable-window"
# args = '[2, 1, 1, 1], 3'

class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            if total > limit:
                total = 0
                left = right + 1
            best = max(best, right - left + 1)
        return best
