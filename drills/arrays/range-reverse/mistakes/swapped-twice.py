# says = "You swap every pair twice, which puts it back. Where should the swapping stop?"
# block = "range-reverse"
# args = '[1, 2], [[0, 1]]'

class Solution:
    def reverseRanges(self, nums: list[int], ranges: list[list[int]]) -> None:
        for first, last in ranges:
            for left in range(first, last + 1):
                right = first + last - left
                nums[left], nums[right] = nums[right], nums[left]
