# says = """When the target is missing, you return the last index that you looked at. Its place \
#   may be after that one."""
# block = "lower-bound"
# args = '[2,5,8], 3'

class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid - 1
        return mid
