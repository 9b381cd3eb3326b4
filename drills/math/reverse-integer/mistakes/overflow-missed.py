# says = "You do not return 0 when the reversed number is too large for 32 bits."
# block = "reverse-integer"
# args = '1000000009'

class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest > 0:
            result = result * 10 + rest % 10
            rest //= 10
        return -result if x < 0 else result
