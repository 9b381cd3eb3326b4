from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x1, y1) in enumerate(points):
            counts = Counter()
            for x2, y2 in points[i + 1 :]:
                dx, dy = x2 - x1, y2 - y1
                direction = dy // dx if dx else None
                counts[direction] += 1
                best = max(best, counts[direction] + 1)
        return best
