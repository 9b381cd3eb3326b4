# says = "You count a jump from the last index, where you have already arrived."
# block = "jump-game-ii"
# args = '[1, 1]'

class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = end = reach = 0
        for i in range(len(nums)):
            reach = max(reach, i + nums[i])
            if i == end:
                jumps += 1
                end = reach
        return jumps
