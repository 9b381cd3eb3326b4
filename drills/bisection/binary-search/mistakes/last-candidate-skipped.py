# says = """Your loop ends with one candidate left, and never looks at it. Are your ends inclusive \
#   or not?"""
# block = "lower-bound"
# args = '[1], 1'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] == target:
                return mid
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid
        return -1
