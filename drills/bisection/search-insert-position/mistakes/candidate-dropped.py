# says = "Your search rules out an index that could still be the answer."
# block = "lower-bound"
# args = '[2,5,8], 4'

class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid - 1
        return low
