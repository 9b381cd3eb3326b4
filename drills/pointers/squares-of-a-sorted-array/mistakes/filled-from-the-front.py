# says = "Your squares run from high to low. Which of them do you find first?"
# block = "opposite-pointers"
# args = '[-3, 1, 2]'

class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        squares = [0] * len(nums)
        left, right = 0, len(nums) - 1
        for write in range(len(nums)):
            if abs(nums[left]) > abs(nums[right]):
                squares[write] = nums[left] ** 2
                left += 1
            else:
                squares[write] = nums[right] ** 2
                right -= 1
        return squares
