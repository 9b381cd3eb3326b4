# says = "You reverse only up to the highest 1. The zeros above it are part of the 32 bits too."
# block = "reverse-bits"
# args = '2'

class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        while n:
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
