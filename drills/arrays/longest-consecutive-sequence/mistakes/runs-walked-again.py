class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        longest = 0
        for start in values:
            end = start + 1
            while end in values:
                end += 1
            longest = max(longest, end - start)
        return longest
