# says = """You give no answer once the search has to move right. Follow that step by hand with \
#   one or two values left: does the range always get smaller?"""
# block = "lower-bound"
# args = '[1], 2'

class Solution:
    def lowerBound(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid
            else:
                high = mid
        return low
