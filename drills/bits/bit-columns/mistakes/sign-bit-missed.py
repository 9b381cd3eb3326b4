# says = "Your last count is too low. A negative value has bit 31 set."
# block = "bit-columns"
# args = '[-1]'

class Solution:
    def countByBit(self, nums: list[int]) -> list[int]:
        counts = [0] * 32
        for bit in range(31):
            for num in nums:
                counts[bit] += (num >> bit) & 1
        return counts
