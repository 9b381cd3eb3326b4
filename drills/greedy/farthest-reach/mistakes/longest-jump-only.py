# says = "You always jump as far as you may. An index that you fly over can lead farther."
# block = "farthest-reach"
# args = '[2, 2, 0, 0]'

class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reach = 0
        for i, jump in enumerate(jumps):
            if i > reach:
                break
            if i == reach:
                reach = i + jump
        return min(reach, len(jumps) - 1)
