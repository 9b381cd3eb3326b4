# says = "A value at the very end of a stretch is put on the wrong side. Check each < against <=."
# block = "search-in-rotated-sorted-array"
# args = '[2, 3, 1], 2'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        def rank(value):
            # Values below the first belong to the second stretch.
            return value <= nums[0], value

        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if rank(nums[mid]) < rank(target):
                low = mid + 1
            else:
                high = mid
        return low if nums[low] == target else -1
