class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for i in range(32):
            x, y = (a >> i) & 1, (b >> i) & 1
            total |= (x ^ y ^ carry) << i
            carry = (x & y) | (x & carry) | (y & carry)
        # Python's integers have no width, so bit 31 has to be read as the sign.
        return total if total <= 0x7FFFFFFF else ~(total ^ 0xFFFFFFFF)
