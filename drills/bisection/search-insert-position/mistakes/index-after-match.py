# says = "When the target is in the list, you return the index after it."
# block = "lower-bound"
# args = '[2,5], 2'

class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] <= target:
                low = mid + 1
            else:
                high = mid
        return low
