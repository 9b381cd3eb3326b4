# says = """You add up counts from different lines, or from different pairs on one line, \
#   because the slope is the same."""
# block = "group-by-key"
# args = '[[0,0],[0,2],[2,0],[2,2]]'

from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        counts = Counter()
        for i, (x1, y1) in enumerate(points):
            for x2, y2 in points[i + 1 :]:
                dx, dy = x2 - x1, y2 - y1
                divisor = gcd(dx, dy)
                # Opposite directions are the same line.
                if (dx, dy) < (0, 0):
                    divisor = -divisor
                direction = (dx // divisor, dy // divisor)
                counts[direction] += 1
                best = max(best, counts[direction] + 1)
        return best
