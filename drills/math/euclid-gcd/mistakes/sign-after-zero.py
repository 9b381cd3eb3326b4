# says = """When `a` is 0, your answer can have the wrong sign. Which entry is then the first \
#   that is not 0?"""
# block = "euclid-gcd"
# args = '0, -3'

class Solution:
    def lowestTerms(self, a: int, b: int) -> list[int]:
        x, y = abs(a), abs(b)
        while y != 0:
            x, y = y, x % y
        if a < 0:
            x = -x
        return [a // x, b // x]
