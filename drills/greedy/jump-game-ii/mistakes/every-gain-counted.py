# says = """You count a jump whenever the reach grows. Several of those may be alternatives for \
#   one jump."""
# block = "jump-game-ii"
# args = '[2, 2, 2, 1, 1]'

class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = reach = 0
        for i, jump in enumerate(nums):
            if reach < len(nums) - 1 and i + jump > reach:
                jumps += 1
                reach = i + jump
        return jumps
