# says = "Your answer lacks its highest digit when the sum is longer than both numbers."
# block = "carry-add"
# args = '[5], [5], 10'

class Solution:
    def addInBase(self, a: list[int], b: list[int], base: int) -> list[int]:
        digits = []
        carry = i = 0
        while i < len(a) or i < len(b):
            total = carry
            if i < len(a):
                total += a[i]
            if i < len(b):
                total += b[i]
            digits.append(total % base)
            carry = total // base
            i += 1
        return digits
