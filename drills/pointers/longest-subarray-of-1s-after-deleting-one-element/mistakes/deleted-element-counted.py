# says = "You count the deleted zero as part of the run."
# block = "longest-subarray-of-1s-after-deleting-one-element"
# args = '[1, 0, 1]'

class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        left = zeros = best = 0
        for right, num in enumerate(nums):
            if num == 0:
                zeros += 1
            while zeros > 1:
                if nums[left] == 0:
                    zeros -= 1
                left += 1
            best = max(best, right - left + zeros)
        return best
