# O(n²): sums the window again whenever it changes.
class Solution:
    def longestRunWithin(self, nums: list[int], limit: int) -> int:
        best = 0
        left = 0
        for right in range(len(nums)):
            while sum(nums[left : right + 1]) > limit:
                left += 1
            best = max(best, right - left + 1)
        return best
