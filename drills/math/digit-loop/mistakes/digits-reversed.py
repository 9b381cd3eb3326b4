# says = "Your digits come out backwards. From which end of the number do you take them?"
# block = "digit-loop"
# args = '123'

class Solution:
    def keepOddDigits(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest > 0:
            digit = rest % 10
            rest //= 10
            if digit % 2 == 1:
                result = result * 10 + digit
        return -result if x < 0 else result
