# says = """You try every jump from every index. How little do you need to remember about which \
#   indices are reachable?"""
# block = "farthest-reach"

class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reachable = [True] + [False] * (len(nums) - 1)
        for i, jump in enumerate(nums):
            if reachable[i]:
                for landing in range(i + 1, min(i + jump + 1, len(nums))):
                    reachable[landing] = True
        return reachable[-1]
