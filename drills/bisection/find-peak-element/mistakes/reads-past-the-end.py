# says = "You compare the last value with a neighbour that it does not have."
# block = "lower-bound"
# args = '[1,2]'

class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < nums[mid + 1]:
                low = mid + 1
            else:
                high = mid
        return low
