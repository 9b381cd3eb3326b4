# says = """A short jump makes you forget a longer one from an earlier index. A zero need not be a \
#   dead end."""
# block = "farthest-reach"
# args = '[2, 0, 0]'

class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums):
            if i > reach:
                return False
            reach = i + jump
        return True
