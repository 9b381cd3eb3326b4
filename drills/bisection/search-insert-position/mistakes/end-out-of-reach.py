# says = "A target above every value belongs after the last one, and you never return that index."
# block = "lower-bound"
# args = '[2,5], 6'

class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid
        return low
