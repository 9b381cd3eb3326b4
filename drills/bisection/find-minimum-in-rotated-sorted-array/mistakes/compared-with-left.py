# says = """You compare the middle with the left end, which misleads you when the range is already \
#   in order."""
# block = "find-minimum-in-rotated-sorted-array"
# args = '[1, 2, 3]'

class Solution:
    def findMin(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] >= nums[low]:
                low = mid + 1
            else:
                high = mid
        return nums[low]
