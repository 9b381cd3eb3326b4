# says = "You return the peak's value. The answer is its index."
# block = "find-peak-element"
# args = '[4,9,5]'

class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < nums[mid + 1]:
                low = mid + 1
            else:
                high = mid
        return nums[low]
