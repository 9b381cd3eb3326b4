# says = "You return where the search ended, even when the target is not there."
# block = "search-in-rotated-sorted-array"
# args = '[2], 1'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        def rank(value):
            # Values below the first belong to the second stretch.
            return value < nums[0], value

        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if rank(nums[mid]) < rank(target):
                low = mid + 1
            else:
                high = mid
        return low
