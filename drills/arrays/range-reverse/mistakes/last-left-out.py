# says = "The value at `last` stays where it is. A range includes both of its ends."
# block = "range-reverse"
# args = '[1, 2, 3], [[0, 2]]'

class Solution:
    def reverseRanges(self, nums: list[int], ranges: list[list[int]]) -> None:
        for left, right in ranges:
            right -= 1
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1
