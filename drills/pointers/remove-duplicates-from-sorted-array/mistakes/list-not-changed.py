# says = "Your count is right, but the caller's list does not change."
# block = "read-write-pointers"
# args = '[1, 1, 2]'

class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums = sorted(set(nums))
        return len(nums)
