# says = "You step through the values one by one. A run of the target can be most of the list."
# block = "lower-bound"

class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        low, high = 0, len(nums) - 1
        while low <= high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            elif nums[mid] > target:
                high = mid - 1
            else:
                first = last = mid
                while first > 0 and nums[first - 1] == target:
                    first -= 1
                while last + 1 < len(nums) and nums[last + 1] == target:
                    last += 1
                return [first, last]
        return [-1, -1]
