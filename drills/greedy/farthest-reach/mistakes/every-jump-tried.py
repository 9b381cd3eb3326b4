# says = """You try every jump from every index. How little do you need to remember about which \
#   indices are reachable?"""
# block = "farthest-reach"

class Solution:
    def farthestReach(self, jumps: list[int]) -> int:
        reachable = [True] + [False] * (len(jumps) - 1)
        for i, jump in enumerate(jumps):
            if reachable[i]:
                for landing in range(i + 1, min(i + jump + 1, len(jumps))):
                    reachable[landing] = True
        return max(i for i in range(len(jumps)) if reachable[i])
