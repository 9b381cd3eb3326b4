# says = "You lose the bits that the single value shares with other values."
# block = "bit-columns"
# args = '[1, 1, 1, 3]'

class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for bit in range(32):
            count = sum((num >> bit) & 1 for num in nums)
            if count == 1:
                single |= 1 << bit
        # Python's integers have no sign bit, so bit 31 must be given its negative weight.
        return single - (1 << 32) if single >> 31 else single
