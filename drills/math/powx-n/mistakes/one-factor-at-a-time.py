# says = """You make about as many multiplications as the exponent is large. Do you work out \
#   the same power more than once?"""
# block = "fast-power"

class Solution:
    def myPow(self, x: float, n: int) -> float:
        exponent = abs(n)
        if n < 0:
            x = 1 / x
        result = 1.0
        for _ in range(exponent):
            result *= x
        return result
