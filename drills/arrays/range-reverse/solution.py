class Solution:
    def reverseRanges(self, nums: list[int], ranges: list[list[int]]) -> None:
        for left, right in ranges:
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1
