# says = "Your search rules out an index that could be the only peak left."
# block = "lower-bound"
# args = '[1,3,2]'

class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < nums[mid + 1]:
                low = mid + 1
            else:
                high = mid - 1
        return low
