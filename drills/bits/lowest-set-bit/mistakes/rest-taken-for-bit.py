class Solution:
    def powersOfTwo(self, n: int) -> list[int]:
        powers = []
        while n:
            powers.append(n & (n - 1))
            n &= n - 1
        return powers
