# says = "You get a change back for every value that you drop, even for a 1."
# block = "variable-window"
# args = '[1, 0, 0, 1], 1'

class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        left = zeros = best = 0
        for right, num in enumerate(nums):
            if num == 0:
                zeros += 1
            while zeros > k:
                zeros -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
