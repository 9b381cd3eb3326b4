# says = "You always jump as far as you may. An index that you fly over can lead farther."
# block = "farthest-reach"
# args = '[2, 2, 0, 0]'

class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0
        for i, jump in enumerate(nums):
            if i > reach:
                return False
            if i == reach:
                reach = i + jump
        return True
