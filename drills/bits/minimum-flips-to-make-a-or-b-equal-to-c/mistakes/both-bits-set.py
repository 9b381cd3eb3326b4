# says = "Where a 1 is missing, you count two flips. One is enough."
# block = "minimum-flips-to-make-a-or-b-equal-to-c"
# args = '1, 1, 3'

class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while a or b or c:
            ones = (a & 1) + (b & 1)
            if c & 1 == 0:
                flips += ones
            elif ones == 0:
                flips += 2
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
