# says = "A short jump makes you forget a longer one from an earlier index."
# block = "farthest-reach"
# args = '[3, 0, 0, 0]'

class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reach = 0
        for i, jump in enumerate(jumps):
            if i > reach:
                break
            reach = i + jump
        return min(reach, len(jumps) - 1)
