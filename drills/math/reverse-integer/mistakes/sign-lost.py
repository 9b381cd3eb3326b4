# says = "A negative number must stay negative."
# block = "digit-loop"
# args = '-12'

class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest > 0:
            if result > (2**31 - 1) // 10:
                return 0
            result = result * 10 + rest % 10
            rest //= 10
        return result
