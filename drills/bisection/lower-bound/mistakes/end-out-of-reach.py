# says = "Your search can never answer with the length. What if every value is too small?"
# block = "lower-bound"
# args = '[1], 2'

class Solution:
    def lowerBound(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid
        return low
