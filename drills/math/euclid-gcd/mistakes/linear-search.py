# says = """You reach the divisor in small steps, which can take a billion of them. A \
#   remainder makes a far larger step."""
# block = "euclid-gcd"

class Solution:
    def lowestTerms(self, a: int, b: int) -> list[int]:
        x = max(abs(a), abs(b))
        while a % x != 0 or b % x != 0:
            x -= 1
        if a < 0 or (a == 0 and b < 0):
            x = -x
        return [a // x, b // x]
