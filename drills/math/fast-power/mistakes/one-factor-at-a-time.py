# says = """You multiply once for each unit of the exponent. One multiplication can do the \
#   work of many."""
# block = "fast-power"

class Solution:
    def powerMod(self, base: int, exponent: int, modulus: int) -> int:
        result = 1 % modulus
        base %= modulus
        for _ in range(exponent):
            result = result * base % modulus
        return result
