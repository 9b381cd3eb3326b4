# says = "Your answer lies beyond the last index."
# block = "farthest-reach"
# args = '[5, 0]'

class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reach = 0
        for i, jump in enumerate(jumps):
            if i > reach:
                break
            reach = max(reach, i + jump)
        return reach
