# says = "Your subsets hold positions in `nums`, and not the values there."
# block = "subsets"
# args = '[5]'

class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [[i for i in range(len(nums)) if mask & (1 << i)] for mask in range(1 << len(nums))]
