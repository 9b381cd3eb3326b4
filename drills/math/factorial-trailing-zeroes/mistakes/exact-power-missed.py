# says = "You are one short when `n` is exactly a number such as 5 or 25."
# block = "factorial-trailing-zeroes"
# args = '5'

class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        power = 5
        while power < n:
            zeros += n // power
            power *= 5
        return zeros
