# says = """You try every jump from every index. What shape has the set of indices that need the \
#   same number of jumps?"""
# block = "farthest-reach"

class Solution:
    def jump(self, nums: list[int]) -> int:
        fewest = [0] + [len(nums)] * (len(nums) - 1)
        for i, jump in enumerate(nums):
            for landing in range(i + 1, min(i + jump + 1, len(nums))):
                fewest[landing] = min(fewest[landing], fewest[i] + 1)
        return fewest[-1]
