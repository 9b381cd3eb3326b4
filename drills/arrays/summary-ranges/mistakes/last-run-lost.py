# says = "The last run is missing from your answer."
# block = "run-scan"
# args = '[1, 2]'

class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        ranges = []
        start = 0
        for i, num in enumerate(nums):
            if i + 1 < len(nums) and nums[i + 1] != num + 1:
                ranges.append(str(num) if i == start else f"{nums[start]}->{num}")
                start = i + 1
        return ranges
