# says = "You rule out the middle even when it could be the answer."
# block = "lower-bound"
# args = '[1, 2], 2'

class Solution:
    def lowerBound(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid - 1
        return low
