# says = "You lose the last index when the target ends the list."
# block = "lower-bound"
# args = '[1,5,5], 5'

class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums) - 1
            while low < high:
                mid = (low + high) // 2
                if nums[mid] < value:
                    low = mid + 1
                else:
                    high = mid
            return low

        start, end = first_at_least(target), first_at_least(target + 1)
        return [start, end - 1] if start < end else [-1, -1]
