class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        ranges = []
        start = 0
        for i, num in enumerate(nums):
            if i + 1 == len(nums) or nums[i + 1] != num + 1:
                ranges.append(str(num) if i == start else f"{nums[start]}->{num}")
                start = i + 1
        return ranges
