# says = "Halving an odd exponent rounds down, and you lose the factor that is left over."
# block = "fast-power"
# args = '2.0, 3'

class Solution:
    def myPow(self, x: float, n: int) -> float:
        exponent = abs(n)
        if n < 0:
            x = 1 / x
        while exponent > 1:
            x *= x
            exponent //= 2
        return x if exponent else 1.0
