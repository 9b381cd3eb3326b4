# says = "You return the positions of the bits. The values have to add up to n."
# block = "lowest-set-bit"
# args = '6'

class Solution:
    def powersOfTwo(self, n: int) -> list[int]:
        powers = []
        while n:
            powers.append((n & -n).bit_length() - 1)
            n &= n - 1
        return powers
