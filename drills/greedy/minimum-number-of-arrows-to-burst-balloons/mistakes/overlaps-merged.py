# says = """You use one arrow for a chain of overlapping balloons, though they may have no point \
#   in common."""
# block = "minimum-number-of-arrows-to-burst-balloons"
# args = '[[1, 3], [2, 5], [4, 6]]'

class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda point: point[0])
        arrows, position = 1, points[0][1]
        for start, end in points:
            if start > position:
                arrows += 1
            position = max(position, end)
        return arrows
