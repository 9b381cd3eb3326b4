# says = """The value that you subtract is not the one that left. Where does your left end point \
#   at the moment that you read it?"""
# block = "variable-window"
# args = '[3, 1, 1], 3'

class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value
            while total > limit:
                left += 1
                total -= nums[left]
            best = max(best, right - left + 1)
        return best
