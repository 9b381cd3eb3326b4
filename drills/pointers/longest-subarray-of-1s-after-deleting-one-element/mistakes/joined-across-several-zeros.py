# says = "You join two runs that have more than one zero between them."
# block = "longest-subarray-of-1s-after-deleting-one-element"
# args = '[1, 0, 0, 1]'

class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        before = current = best = 0
        for num in nums:
            if num == 1:
                current += 1
            elif current > 0:
                before, current = current, 0
            best = max(best, before + current)
        return min(best, len(nums) - 1)
