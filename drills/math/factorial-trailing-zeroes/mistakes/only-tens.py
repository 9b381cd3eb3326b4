# says = "You count only the factors that end in 0. Two other factors can make a zero together."
# block = "factorial-trailing-zeroes"
# args = '15'

class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        while n > 0:
            n //= 10
            zeros += n
        return zeros
