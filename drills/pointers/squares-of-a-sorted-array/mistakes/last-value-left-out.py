# says = "The smallest square is missing. One value is still left when the pointers meet."
# block = "opposite-pointers"
# args = '[1, 2]'

class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for write in reversed(range(1, len(nums))):
            if abs(nums[left]) > abs(nums[right]):
                squares[write] = nums[left] ** 2
                left += 1
            else:
                squares[write] = nums[right] ** 2
                right -= 1
        return squares
