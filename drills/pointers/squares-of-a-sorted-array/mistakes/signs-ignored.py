# says = "Your squares are in the order of the values. A negative value can have the larger square."
# block = "squares-of-a-sorted-array"
# args = '[-2, 1]'

class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for write in reversed(range(len(nums))):
            if nums[left] > nums[right]:
                squares[write] = nums[left] ** 2
                left += 1
            else:
                squares[write] = nums[right] ** 2
                right -= 1
        return squares
