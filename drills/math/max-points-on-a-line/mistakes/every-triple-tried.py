# says = "For each pair of points you go through the other points again."
# block = "group-by-key"

class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x1, y1) in enumerate(points):
            for j in range(i + 1, len(points)):
                dx, dy = points[j][0] - x1, points[j][1] - y1
                count = 2
                for x3, y3 in points[j + 1 :]:
                    if dx * (y3 - y1) == dy * (x3 - x1):
                        count += 1
                best = max(best, count)
        return best
