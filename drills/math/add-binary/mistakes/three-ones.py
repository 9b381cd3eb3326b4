# says = "You lose the carry in a column where both digits and the incoming carry are all 1."
# block = "carry-add"
# args = '"11", "11"'

class Solution:
    def addBinary(self, a: str, b: str) -> str:
        digits, carry = [], 0
        i, j = len(a) - 1, len(b) - 1
        while i >= 0 or j >= 0 or carry:
            total = carry
            if i >= 0:
                total += int(a[i])
            if j >= 0:
                total += int(b[j])
            digits.append(str(total % 2))
            carry = 1 if total == 2 else 0
            i, j = i - 1, j - 1
        return "".join(reversed(digits))
