class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * n
        for i in range(1, n):
            ones[i] = ones[i & (i - 1)] + 1
        return ones
