class Solution:
    def powersOfTwo(self, n: int) -> list[int]:
        powers = []
        while n:
            powers.append((n & -n).bit_length() - 1)
            n &= n - 1
        return powers
