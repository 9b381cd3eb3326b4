class Solution:
    def lowestTerms(self, a: int, b: int) -> list[int]:
        def gcd(x, y):
            return gcd(y, x % y) if y else x

        divisor = gcd(abs(a), abs(b)) * (-1 if (a or b) < 0 else 1)
        return [a // divisor, b // divisor]
