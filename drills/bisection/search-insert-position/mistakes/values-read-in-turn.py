# says = "You read the values one by one, and make no use of their order."
# block = "lower-bound"

class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        for i, num in enumerate(nums):
            if num >= target:
                return i
        return len(nums)
