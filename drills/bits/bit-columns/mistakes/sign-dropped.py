# says = """You count the bits of a negative value as if it were positive. In two's complement, \
#   -1 and 1 look very different."""
# block = "bit-columns"
# args = '[-1]'

class Solution:
    def countByBit(self, nums: list[int]) -> list[int]:
        counts = [0] * 32
        for bit in range(32):
            for num in nums:
                counts[bit] += (abs(num) >> bit) & 1
        return counts
