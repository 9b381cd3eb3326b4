# says = "Your carry stays in the column that made it. Work out 1 + 1 by hand."
# block = "xor-cancel"
# args = '1, 1'

class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no width, so a carry would never fall off the end.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            a, b = a ^ b, a & b
        return a if a <= 0x7FFFFFFF else ~(a ^ mask)
