# says = """You search as if the list were in order. A smaller value may lie to the right of the \
#   middle."""
# block = "search-in-rotated-sorted-array"
# args = '[2, 3, 1], 1'

class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            mid = (low + high) // 2
            if nums[mid] < target:
                low = mid + 1
            else:
                high = mid
        return low if nums[low] == target else -1
