# says = "You start again at the second zero. The ones just before it can still be used."
# block = "variable-window"
# args = '[0, 1, 0, 1]'

class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        left = zeros = best = 0
        for right, num in enumerate(nums):
            if num == 0:
                zeros += 1
            if zeros > 1:
                left, zeros = right, 1
            best = max(best, right - left)
        return best
