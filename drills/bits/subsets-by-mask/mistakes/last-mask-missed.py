# says = "The mask that picks everything is missing. There are 2^n masks, and the last is 2^n - 1."
# block = "subsets-by-mask"
# args = '[1]'

class Solution:
    def subsetSums(self, nums: list[int]) -> list[int]:
        sums = []
        for mask in range((1 << len(nums)) - 1):
            sums.append(sum(num for i, num in enumerate(nums) if mask & (1 << i)))
        return sums
