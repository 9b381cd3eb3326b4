# says = "Your count is right, but the caller's list does not change."
# block = "read-write-pointers"
# args = '[1, 2], 1'

class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        nums = [num for num in nums if num != val]
        return len(nums)
