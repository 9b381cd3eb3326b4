class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while a or b:
            ones = (a & 1) + (b & 1)
            if c & 1 == 0:
                flips += ones
            elif ones == 0:
                flips += 1
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
