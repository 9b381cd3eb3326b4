# says = "You add what a bit is worth, where each value should add 0 or 1."
# block = "bit-columns"
# args = '[2]'

class Solution:
    def countByBit(self, nums: list[int]) -> list[int]:
        counts = [0] * 32
        for bit in range(32):
            for num in nums:
                counts[bit] += num & (1 << bit)
        return counts
