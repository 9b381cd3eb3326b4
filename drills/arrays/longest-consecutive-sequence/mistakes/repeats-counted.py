# says = "A repeated value makes your run longer. Each integer counts once."
# block = "longest-consecutive-sequence"
# args = '[1, 1, 2]'

class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        nums.sort()
        longest = length = 0
        for i, num in enumerate(nums):
            length = length + 1 if i > 0 and num - nums[i - 1] <= 1 else 1
            longest = max(longest, length)
        return longest
