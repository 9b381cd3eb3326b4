# says = "You jump from an index that you could never have got to."
# block = "farthest-reach"
# args = '[0, 1, 0]'

class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reach = 0
        for i, jump in enumerate(jumps):
            reach = max(reach, i + jump)
        return min(reach, len(jumps) - 1)
