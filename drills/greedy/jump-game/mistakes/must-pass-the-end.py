# says = "You ask for a jump beyond the last index. Landing on it is enough."
# block = "jump-game"
# args = '[1, 0]'

class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums):
            if i > reach:
                return False
            reach = max(reach, i + jump)
        return reach >= len(nums)
