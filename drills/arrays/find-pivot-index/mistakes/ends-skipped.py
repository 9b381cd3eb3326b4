# says = "The first and the last index can be pivots too."
# block = "find-pivot-index"
# args = '[4, 1, -1]'

class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total = sum(nums)
        left = 0
        for i, num in enumerate(nums):
            if 0 < i < len(nums) - 1 and left == total - left - num:
                return i
            left += num
        return -1
