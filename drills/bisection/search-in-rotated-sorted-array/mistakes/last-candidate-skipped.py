# says = "You give up when one candidate is left, without looking at it. When does your loop end?"
# block = "lower-bound"
# args = '[2], 2'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        def rank(value):
            # Values below the first belong to the second stretch.
            return value < nums[0], value

        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if rank(nums[mid]) < rank(target):
                low = mid + 1
            else:
                high = mid
        return -1
