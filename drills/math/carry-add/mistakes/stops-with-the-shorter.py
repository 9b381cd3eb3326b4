# says = "You stop when the shorter number ends, and lose digits of the longer one."
# block = "carry-add"
# args = '[1, 2, 3], [4], 10'

class Solution:
    def addInBase(self, a: list[int], b: list[int], base: int) -> list[int]:
        digits = []
        carry = i = 0
        while (i < len(a) and i < len(b)) or carry:
            total = carry
            if i < len(a):
                total += a[i]
            if i < len(b):
                total += b[i]
            digits.append(total % base)
            carry = total // base
            i += 1
        return digits
