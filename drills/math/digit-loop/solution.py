class Solution:
    def keepOddDigits(self, x: int) -> int:
        rest, result, place = abs(x), 0, 1
        while rest > 0:
            digit = rest % 10
            rest //= 10
            if digit % 2 == 1:
                result += digit * place
                place *= 10
        return -result if x < 0 else result
