# says = "You treat a rising line and a falling one of the same steepness as one line."
# block = "euclid-gcd"
# args = '[[0,0],[1,1],[1,-1]]'

from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x1, y1) in enumerate(points):
            counts = Counter()
            for x2, y2 in points[i + 1 :]:
                dx, dy = x2 - x1, y2 - y1
                divisor = gcd(dx, dy)
                direction = (abs(dx) // divisor, abs(dy) // divisor)
                counts[direction] += 1
                best = max(best, counts[direction] + 1)
        return best
