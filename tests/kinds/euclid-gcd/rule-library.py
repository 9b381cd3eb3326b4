class Solution:
    def lowestTerms(self, a: int, b: int) -> list[int]:
        divisor = math.gcd(a, b) * (-1 if (a or b) < 0 else 1)
        return [a // divisor, b // divisor]
