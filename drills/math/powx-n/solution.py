class Solution:
    def myPow(self, x: float, n: int) -> float:
        exponent = abs(n)
        if n < 0:
            x = 1 / x
        result = 1.0
        while exponent > 0:
            if exponent % 2 == 1:
                result *= x
            x *= x
            exponent //= 2
        return result
