# says = "A run of one value is written without an arrow."
# block = "summary-ranges"
# args = '[5]'

class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        ranges = []
        start = 0
        for i, num in enumerate(nums):
            if i + 1 == len(nums) or nums[i + 1] != num + 1:
                ranges.append(f"{nums[start]}->{num}")
                start = i + 1
        return ranges
