# says = """You match the first value with the highest bit, as a binary string would. It belongs \
#   to the lowest."""
# block = "subsets-by-mask"
# args = '[1, 2]'

class Solution:
    def subsetSums(self, nums: list[int]) -> list[int]:
        sums = []
        for mask in range(1 << len(nums)):
            sums.append(sum(num for i, num in enumerate(reversed(nums)) if mask & (1 << i)))
        return sums
