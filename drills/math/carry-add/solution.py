class Solution:
    def addInBase(self, a: list[int], b: list[int], base: int) -> list[int]:
        digits = []
        carry = i = 0
        while i < len(a) or i < len(b) or carry:
            total = carry
            if i < len(a):
                total += a[i]
            if i < len(b):
                total += b[i]
            digits.append(total % base)
            carry = total // base
            i += 1
        return digits
