class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reach = 0
        for i, jump in enumerate(jumps):
            if i > reach:
                break
            if i == reach:
                reach = i + jump
        return min(reach, len(jumps) - 1)
