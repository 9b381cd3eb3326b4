# says = "You return where the minimum is, but its value is wanted."
# block = "find-minimum-in-rotated-sorted-array"
# args = '[5, 4]'

class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] > nums[high]:
                low = mid + 1
            else:
                high = mid
        return low
