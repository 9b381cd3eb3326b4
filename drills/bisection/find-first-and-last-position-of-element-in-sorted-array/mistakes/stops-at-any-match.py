# says = "Your search stops at the first match that it meets, which may be inside a run."
# block = "lower-bound"
# args = '[2,2,2], 2'

class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                mid = (low + high) // 2
                if nums[mid] == value:
                    return mid
                if nums[mid] < value:
                    low = mid + 1
                else:
                    high = mid
            return low

        start, end = first_at_least(target), first_at_least(target + 1)
        return [start, end - 1] if start < end else [-1, -1]
