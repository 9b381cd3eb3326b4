# says = """You return the place where the pointers first meet. That is somewhere in the cycle, \
#   but need not be its start."""
# block = "fast-slow-pointers"
# args = '[1,2,3,1]'

class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        return slow
