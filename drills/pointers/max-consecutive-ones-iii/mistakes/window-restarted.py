# says = "You start again after one zero too many. Part of the old run can still be used."
# block = "variable-window"
# args = '[0, 1, 0, 1, 1], 1'

class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        left = zeros = best = 0
        for right, num in enumerate(nums):
            if num == 0:
                zeros += 1
            if zeros > k:
                left, zeros = (right, 1) if k else (right + 1, 0)
            best = max(best, right - left + 1)
        return best
