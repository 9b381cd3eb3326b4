# says = """With an exponent of 0 you always return 1. Is that a possible remainder for every \
#   modulus?"""
# block = "fast-power"
# args = '4, 0, 1'

class Solution:
    def powerMod(self, base: int, exponent: int, modulus: int) -> int:
        result = 1
        base %= modulus
        while exponent > 0:
            if exponent % 2 == 1:
                result = result * base % modulus
            base = base * base % modulus
            exponent //= 2
        return result
