# says = "You treat a negative exponent as if it were positive."
# block = "powx-n"
# args = '2.0, -2'

class Solution:
    def myPow(self, x: float, n: int) -> float:
        exponent = abs(n)
        result = 1.0
        while exponent > 0:
            if exponent % 2 == 1:
                result *= x
            x *= x
            exponent //= 2
        return result
