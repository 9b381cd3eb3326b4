# says = "You compare values that are far apart. That does not show which half has a peak."
# block = "lower-bound"
# args = '[1,2,3,5,0]'

class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < nums[high]:
                low = mid + 1
            else:
                high = mid
        return low
