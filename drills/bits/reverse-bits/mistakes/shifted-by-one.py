# says = """Your bits are in the right order, but all one place off. Bit 0 should end as bit 31: \
#   count your shifts."""
# block = "reverse-bits"
# args = '4'

class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(31):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
