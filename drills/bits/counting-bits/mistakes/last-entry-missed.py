# says = "You stop before n. The entries run from 0 to n inclusive."
# block = "counting-bits"
# args = '1'

class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for i in range(1, n):
            ones[i] = ones[i & (i - 1)] + 1
        return ones
