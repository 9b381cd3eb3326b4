class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda point: point[1])
        arrows, position = 1, points[0][1]
        for start, end in points:
            if start > position:
                arrows += 1
                position = end
        return arrows
