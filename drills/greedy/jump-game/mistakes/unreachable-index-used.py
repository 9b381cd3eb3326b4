# says = "You jump from an index that you could never have got to."
# block = "farthest-reach"
# args = '[0, 2, 0]'

class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums[:-1]):
            reach = max(reach, i + jump)
        return reach >= len(nums) - 1
