# says = "The value at the pivot belongs to neither side."
# block = "prefix-sums"
# args = '[1, 5, 1]'

class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total = sum(nums)
        left = 0
        for i, num in enumerate(nums):
            if left == total - left:
                return i
            left += num
        return -1
