# says = "You deal with the carries once, but adding a carry can cause another."
# block = "xor-cancel"
# args = '3, 1'

class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no width, so a carry would never fall off the end.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        a = (a ^ b ^ ((a & b) << 1)) & mask
        return a if a <= 0x7FFFFFFF else ~(a ^ mask)
