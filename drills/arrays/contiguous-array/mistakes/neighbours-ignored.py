# says = "You pair 0s and 1s from anywhere in the list. The values must stand together."
# block = "contiguous-array"
# args = '[1, 0, 0, 0, 1]'

class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        return 2 * min(nums.count(0), nums.count(1))
