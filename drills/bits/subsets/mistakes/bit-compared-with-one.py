# says = """Only the first value is ever picked. Work out by hand what your test gives for bit 1 \
#   of mask 2."""
# block = "bitmask-encode"
# args = '[1, 2]'

class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [num for i, num in enumerate(nums) if mask & (1 << i) == 1]
            for mask in range(1 << len(nums))
        ]
