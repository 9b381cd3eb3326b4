class Solution:
    def lowestTerms(self, a: int, b: int) -> list[int]:
        x, y = abs(a), abs(b)
        while y != 0:
            x, y = y, x % y
        if a < 0 or (a == 0 and b < 0):
            x = -x
        return [a // x, b // x]
