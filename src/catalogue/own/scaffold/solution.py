class Solution:
    def longestRise(self, nums: list[int]) -> int:
        best = rise = 1
        for before, value in zip(nums, nums[1:]):
            rise = rise + 1 if value > before else 1
            best = max(best, rise)
        return best
