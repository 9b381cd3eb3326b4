# says = "You rule out the middle even when it could be the minimum."
# block = "lower-bound"
# args = '[3, 1, 2]'

class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] > nums[high]:
                low = mid + 1
            else:
                high = mid - 1
        return nums[low]
