# says = "You return 0 for every negative number. Does your loop run at all for one?"
# block = "digit-loop"
# args = '-13'

class Solution:
    def keepOddDigits(self, x: int) -> int:
        rest, result, place = x, 0, 1
        while rest > 0:
            digit = rest % 10
            rest //= 10
            if digit % 2 == 1:
                result += digit * place
                place *= 10
        return result
