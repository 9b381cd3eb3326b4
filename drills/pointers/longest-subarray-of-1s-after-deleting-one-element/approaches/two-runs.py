class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        before = current = best = 0
        for num in nums:
            if num == 1:
                current += 1
            else:
                before, current = current, 0
            best = max(best, before + current)
        return min(best, len(nums) - 1)
