# says = "You always jump as far as you may. An index that you fly over can lead farther."
# block = "farthest-reach"
# args = '[2, 3, 1, 1, 1]'

class Solution:
    def jump(self, nums: list[int]) -> int:
        jumps = end = reach = 0
        for i in range(len(nums) - 1):
            reach = i + nums[i]
            if i == end:
                jumps += 1
                end = reach
        return jumps
