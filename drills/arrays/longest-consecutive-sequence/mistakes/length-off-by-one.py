# says = "Your runs are one too short. A value on its own is a run of length 1."
# block = "longest-consecutive-sequence"
# args = '[5]'

class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            if start - 1 in values:
                continue
            end = start + 1
            while end in values:
                end += 1
            longest = max(longest, end - start - 1)
        return longest
